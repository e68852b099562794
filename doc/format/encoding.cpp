// Brings text files to UTF-8.
#include "doc/format/tree.h"

#include "doc/system/strings.h"

#include <wx/log.h>
#include <wx/strconv.h>

namespace mw {
namespace {

using namespace std::string_view_literals;

std::string converted(std::string_view bytes, const wxMBConv& from, std::string_view name) {
    const wxString text(bytes.data(), from, bytes.size());
    if (text.empty() && !bytes.empty())
        throw Error(tr("it is not valid {0} text", name));
    return to_utf8(text);
}

std::string declared_encoding(std::string_view text) {
    text = trimmed(text.substr(0, 200));
    if (!text.starts_with("<?xml"))
        return {};
    text = text.substr(0, text.find("?>"));
    const size_t open = text.find_first_of("\"'", text.find("encoding"));
    if (open == std::string_view::npos)
        return {};
    return lowered(text.substr(open + 1, text.find(text[open], open + 1) - open - 1));
}

int first_bad_line(std::string_view text) {
    int line = 1;
    for (size_t end = text.find('\n'); end != std::string_view::npos && is_utf8(text.substr(0, end));
         end = text.find('\n')) {
        text.remove_prefix(end + 1);
        ++line;
    }
    return line;
}

} // namespace

std::string decoded_text(std::string bytes) {
    const std::string_view view = bytes;
    const wxLogNull quiet;
    if (view.starts_with("\xFF\xFE\0\0"sv))
        return converted(view.substr(4), wxMBConvUTF32LE(), "UTF-32");
    if (view.starts_with("\0\0\xFE\xFF"sv))
        return converted(view.substr(4), wxMBConvUTF32BE(), "UTF-32");
    if (view.starts_with("\xFF\xFE"))
        return converted(view.substr(2), wxMBConvUTF16LE(), "UTF-16");
    if (view.starts_with("\xFE\xFF"))
        return converted(view.substr(2), wxMBConvUTF16BE(), "UTF-16");
    if (view.size() >= 4 && view[0] != 0 && view[1] == 0 && view[2] != 0 && view[3] == 0)
        return converted(view, wxMBConvUTF16LE(), "UTF-16");
    if (view.size() >= 4 && view[0] == 0 && view[1] != 0 && view[2] == 0 && view[3] != 0)
        return converted(view, wxMBConvUTF16BE(), "UTF-16");

    const std::string declared = declared_encoding(view);
    // Editors change a file's encoding and leave its declaration, but other encodings are next to never valid UTF-8.
    if (is_utf8(view)) {
        while (bytes.starts_with("\xEF\xBB\xBF"))
            bytes.erase(0, 3);
        return bytes;
    }
    const size_t last_break = view.find_last_of("<>\"\n ");
    if (last_break != std::string_view::npos && view.find_first_of("}>", last_break) == std::string_view::npos &&
        is_utf8(view.substr(0, last_break)))
        throw LocatedError(first_bad_line(view),
                           tr("the file ends too soon; it may have been cut short")); // in the middle of a character
    if (declared.empty() || declared.starts_with("utf"))
        throw LocatedError(first_bad_line(view), tr("this is not UTF-8 text; save the file as UTF-8"));
    const auto lock = lock_code_pages();
    const wxCSConv chinese(wxString("GB18030"));
    const wxCSConv named = !declared.starts_with("gb") ? wxCSConv(to_wx(declared))
                           : chinese.IsOk()            ? chinese
                                                       : wxCSConv(wxFONTENCODING_CP936);
    if (!named.IsOk())
        throw Error(tr("its encoding “{0}” is not known; save the file as UTF-8", shortened(declared)));
    return converted(view, named, declared);
}

} // namespace mw
