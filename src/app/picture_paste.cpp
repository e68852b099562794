// Pictures on the clipboard, in the forms that other programs put them there.
#include "src/app/file_actions.h"

#include "doc/image/image_file.h"
#include "doc/image/image_header.h"
#include "doc/image/pixels.h"
#include "doc/image/svg_image.h"
#include "src/app/picture_actions.h"

#include <wx/clipbrd.h>
#include <wx/log.h>
#include <wx/mstream.h>

namespace mw {
namespace {

bool take_from_clipboard(wxDataObject& data) {
    const wxLogNull quiet;
    const wxClipboardLocker lock;
    return !!lock && wxTheClipboard->GetData(data);
}

/// The content of a picture's file, or nothing. Pixels come first, since a program that offers both draws its own SVG
/// best.
std::string picture_on_clipboard() {
    for (const char* type : {"image/png", "PNG", "image/webp", "image/jpeg", "image/svg+xml"}) {
        if (wxCustomDataObject data{wxDataFormat(type)}; take_from_clipboard(data) && data.GetSize() > 0)
            if (std::string bytes(static_cast<const char*>(data.GetData()), data.GetSize()); is_image(bytes))
                return bytes;
    }
    if (wxTextDataObject text; take_from_clipboard(text) && is_svg(to_utf8(text.GetText())))
        return to_utf8(text.GetText());
    install_codecs();
    wxBitmapDataObject bitmap;
    wxMemoryOutputStream stream;
    if (!take_from_clipboard(bitmap) || !bitmap.GetBitmap().IsOk() ||
        !bitmap.GetBitmap().ConvertToImage().SaveFile(stream, wxBITMAP_TYPE_PNG))
        return {};
    std::string bytes(static_cast<size_t>(stream.GetLength()), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

} // namespace

bool paste_pictures(MainFrame& frame) {
    std::vector<Path> paths;
    if (wxFileDataObject files; take_from_clipboard(files))
        for (const wxString& name : files.GetFilenames())
            if (is_image_file(to_path(name)))
                paths.push_back(to_path(name));
    if (!paths.empty()) {
        add_picture_files(frame, paths, std::nullopt);
        return true;
    }
    const std::string bytes = picture_on_clipboard();
    if (!bytes.empty())
        add_pasted_image(frame, bytes);
    return !bytes.empty();
}

} // namespace mw
