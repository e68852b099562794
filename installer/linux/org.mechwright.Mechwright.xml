<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mechdoc">
    <comment>Mechwright document</comment>
    <comment xml:lang="zh_CN">Mechwright 文档</comment>
    <sub-class-of type="application/zip"/>
    <icon name="application-x-mechdoc"/>
    <glob pattern="*.mechdoc"/>
    <magic priority="70">
      <match type="string" offset="30" value="mimetypeapplication/x-mechdoc"/>
    </magic>
  </mime-type>
</mime-info>
