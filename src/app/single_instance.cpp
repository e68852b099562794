#include "src/app/single_instance.h"

#include "src/app/preferences.h"

#include <wx/ipc.h>
#include <wx/log.h>
#include <wx/utils.h>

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

/// The topic says whether to play, and each message is a path.
class Caller final : public wxConnection {
public:
    explicit Caller(SingleInstance::Opener open) : open_(std::move(open)) {}

    bool OnExec(const wxString& topic, const wxString& path) override {
        open_(to_path(path), topic == "play");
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
    wxClient client;
    // Documents that are opened together start their programs together, so the first may not be listening yet.
    for (int attempt = 0; attempt < 10 && !lock_.is_held(); ++attempt) {
        if (const std::unique_ptr<wxConnectionBase> connection(
                client.MakeConnection("localhost", service_name(), play ? "play" : "open"));
            connection)
            return std::ranges::all_of(files, [&](const Path& file) {
                return connection->Execute(to_wx(path_text(std::filesystem::absolute(file))));
            });
        wxMilliSleep(100);
    }
    return false;
}

} // namespace mw
