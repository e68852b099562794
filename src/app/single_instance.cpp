#include "src/app/single_instance.h"

#include "src/app/preferences.h"

#include <wx/ipc.h>
#include <wx/log.h>
#include <wx/utils.h>

#ifdef __WXMSW__
#include <wx/msw/wrapwin.h>
#endif

namespace mw {
namespace {

/// DDE on Windows, and elsewhere a socket in the user's own folder. Neither is on the network.
wxString service_name() {
#ifdef __WXMSW__
    return "Mechwright";
#else
    return to_wx(path_text(user_folder() / "socket"));
#endif
}

/// The topic says whether to play, and each message is a path in UTF-8. DDE would recode a command, but not a poke.
class Caller final : public wxConnection {
public:
    explicit Caller(SingleInstance::Opener open) : open_(std::move(open)) {}

    bool OnPoke(const wxString& topic, const wxString& /*item*/, const void* data, size_t size,
                wxIPCFormat /*format*/) override {
        const std::string_view bytes(static_cast<const char*>(data), size);
        open_(path_from_utf8(bytes.substr(0, bytes.find('\0'))), topic == "play");
        return true;
    }

private:
    SingleInstance::Opener open_;
};

class Listener final : public wxServer {
public:
    explicit Listener(SingleInstance::Opener open) : open_(std::move(open)) {}
    wxConnectionBase* OnAcceptConnection(const wxString& /*topic*/) override { return new Caller(open_); }

private:
    SingleInstance::Opener open_;
};

} // namespace

SingleInstance::SingleInstance(const Opener& open) : lock_(user_folder() / "first.lock") {
    const wxLogNull quiet;
    if (!lock_.is_held())
        return;
    server_ = std::make_unique<Listener>(open);
    if (!server_->Create(service_name()))
        server_.reset();
}

SingleInstance::~SingleInstance() = default;

bool SingleInstance::hand_over(const std::vector<Path>& files, bool play) const {
    const wxLogNull quiet;
#ifdef __WXMSW__
    // Only the program that the user has just started may come to the front, unless it passes that right on.
    if (!lock_.is_held())
        AllowSetForegroundWindow(ASFW_ANY);
#endif
    wxClient client;
    // Documents that are opened together start their programs together, so the first may not be listening yet.
    for (int attempt = 0; attempt < 10 && !lock_.is_held(); ++attempt) {
        if (const std::unique_ptr<wxConnectionBase> connection(
                client.MakeConnection("localhost", service_name(), play ? "play" : "open"));
            connection)
            return std::ranges::all_of(files, [&](const Path& file) {
                const std::string bytes = path_text(std::filesystem::absolute(file));
                return connection->Poke("file", bytes.c_str(), bytes.size() + 1, wxIPC_TEXT);
            });
        wxMilliSleep(100);
    }
    return false;
}

} // namespace mw
