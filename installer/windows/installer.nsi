; A per-user installer. STAGE is the installed tree, OUTPUT the file to make, and VERSION the version.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Mechwright"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Mechwright"

!define PROGRAM "$INSTDIR\bin\mechwright.exe"
!define TYPE "Software\Classes\Mechwright.Document"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Mechwright"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!include MUI2.nsh
!define MUI_ICON "mechwright.ico"
!define MUI_UNICON "mechwright.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "SimpChinese"
LangString DocumentType ${LANG_ENGLISH} "Mechwright document"
LangString DocumentType ${LANG_SIMPCHINESE} "Mechwright 文档"

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Mechwright.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.mechdoc" "" "Mechwright.Document"
  WriteRegStr HKCU "Software\Classes\.mechdoc" "Content Type" "application/x-mechdoc"
  WriteRegStr HKCU "${TYPE}" "" "$(DocumentType)"
  WriteRegStr HKCU "${TYPE}\DefaultIcon" "" "${PROGRAM},1"
  WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Mechwright"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${PROGRAM},0"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  !insertmacro TellExplorer
SectionEnd

; Only what was installed is removed, in case the user chose a folder with other things in it.
Section "Uninstall"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\bin\mechwright-cli.exe"
  Delete "$INSTDIR\uninstall.exe"
  Delete "$SMPROGRAMS\Mechwright.lnk"
  RMDir /r "$INSTDIR\share\mechwright"
  RMDir /r "$INSTDIR\share\doc\mechwright"
  RMDir "$INSTDIR\share\doc"
  RMDir "$INSTDIR\share"
  RMDir "$INSTDIR\bin"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "Software\Classes\.mechdoc"
  DeleteRegKey HKCU "${TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
