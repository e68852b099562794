#include "doc/format/workspace.h"

#include "doc/format/property_nodes.h"
#include "model/core/stored.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

const Properties<ViewState::Plot>& plot_properties() {
    static const Properties<ViewState::Plot> properties{
        stored<&ViewState::Plot::object>("part"),
        stored<&ViewState::Plot::quantity>("quantity"),
    };
    return properties;
}

const Properties<ViewState::Given>& given_properties() {
    static const Properties<ViewState::Given> properties{
        stored<&ViewState::Given::key>("key"),
        stored<&ViewState::Given::text>("text"),
    };
    return properties;
}

const Properties<ViewState::Unkeyed>& unkeyed_properties() {
    using Unkeyed = ViewState::Unkeyed;
    static const Properties<Unkeyed> properties{
        stored<&Unkeyed::channel, &Channel::target>("target"),
        stored<&Unkeyed::channel, &Channel::attribute>("channel").one_of(
            find_property(track_properties(), "channel")->choices),
        stored<&Unkeyed::value>("to"),
    };
    return properties;
}

/// Most of what the items of a workspace's lists hold is zero, false or empty, which is their default too.
void drop_blanks(Node& node) {
    for (Node& child : node.children)
        drop_blanks(child);
    if (node.type == Node::Type::record)
        std::erase_if(node.children, [](const Node& child) {
            return child.type == Node::Type::literal ? child.text == "0" || child.text == "false"
                                                     : child.type == Node::Type::list && child.children.empty();
        });
}

void read_view(const Node& node, ViewState& view) {
    for (const auto& property : view_state_properties()) {
        const Node* saved = node.find(property.key);
        if (saved == nullptr)
            continue;
        try {
            const Value value = read_value(property, *saved, {});
            check_value(property, value);
            property.set(view, value);
        } catch (const Error&) { // how a document was left is not worth a refusal, or a warning
        }
    }
}

} // namespace

const Properties<ViewState>& view_state_properties() {
    static const Properties<ViewState> properties{
        stored<&ViewState::centre, &Vec2::x>("centre-x"),
        stored<&ViewState::centre, &Vec2::y>("centre-y"),
        stored<&ViewState::pixel>("pixel").measures(Quantity::length, {0, 1e4}, {}),
        stored<&ViewState::display>("show").one_of({{"all", ""}, {"parts", ""}, {"images", ""}}),
        stored<&ViewState::grid>("grid"),
        stored<&ViewState::snap>("snap"),
        stored<&ViewState::names>("names"),
        stored<&ViewState::dimensions>("dimensions"),
        stored<&ViewState::selection>("selection"),
        stored<&ViewState::dock>("dock").one_of(
            {{"none", ""}, {"analysis", ""}, {"timeline", ""}, {"blocks", ""}, {"program", ""}}),
        stored<&ViewState::blocks_beside>("blocks-beside").new_unless(false),
        stored<&ViewState::playing>("playing"),
        stored<&ViewState::speed>("speed").measures(Quantity::plain, {0.01, 100}, {}),
        stored<&ViewState::time>("time").measures(Quantity::time, range::not_negative, {}),
        stored<&ViewState::disturbed>("disturbed"),
        stored<&ViewState::shows_cycle>("whole-cycle"),
        stored<&ViewState::axis>("plot-against").one_of({{"automatic", ""}, {"time", ""}, {"driver", ""}}),
        stored<&ViewState::against, &ViewState::Plot::object>("axis-part").new_unless(Id()),
        stored<&ViewState::against, &ViewState::Plot::quantity>("axis-quantity").new_unless(std::string()),
        stored<&ViewState::radians>("radians"),
        stored<&ViewState::velocity_arrows>("velocity-arrows"),
        stored<&ViewState::force_arrows>("force-arrows"),
        stored<&ViewState::acceleration_arrows>("acceleration-arrows").new_unless(false),
        stored<&ViewState::instant_centres>("instant-centres").new_unless(false),
        stored<&ViewState::readouts>("readouts"),
        stored<&ViewState::table>("table").new_unless(false),
        stored<&ViewState::polygons>("polygons").new_unless(false),
        stored<&ViewState::ripple>("ripple").measures(Quantity::plain, {1e-9, 2}, {}).new_unless(ViewState().ripple),
        stored<&ViewState::clip>("clip"),
        stored<&ViewState::auto_key>("auto-key"),
        stored<&ViewState::counts_frames>("frames").new_unless(true),
        stored<&ViewState::onion_skin>("onion-skin"),
        stored_list<&ViewState::plots, plot_properties>("plots", "plot"),
        stored_list<&ViewState::givens, given_properties>("givens", "given"),
        stored_list<&ViewState::unkeyed, unkeyed_properties>("unkeyed", "turn"),
        stored_list<&ViewState::runs, run_state_properties>("runs", "run"),
        stored_list<&ViewState::traces, saved_trace_properties>("traces", "trace"),
    };
    return properties;
}

void write_workspace(const Workspace& workspace, Node& root) {
    ImageNumbers no_images;
    Node& node = root.add(workspace_key, Node::Type::record);
    for (const Mode mode : {Mode::mechanism, Mode::l2d}) {
        Node& view = node.add(mode_key(mode), Node::Type::record);
        write_properties(view_state_properties(), workspace.view(mode), view, no_images);
        std::erase_if(view.children, [](const Node& child) { return !child.is_plain() && child.children.empty(); });
        for (Node& child : view.children)
            drop_blanks(child);
    }
}

std::shared_ptr<const Workspace> read_workspace(const Node& root) {
    const Node* node = root.find(workspace_key);
    if (node == nullptr || node->children.empty())
        return nullptr;
    auto workspace = std::make_shared<Workspace>();
    for (const Mode mode : {Mode::mechanism, Mode::l2d})
        if (const Node* view = node->find(mode_key(mode)))
            read_view(*view, workspace->view(mode));
    return workspace;
}

Workspace first_workspace(const Project& project) {
    Workspace workspace;
    for (const Mode mode : {Mode::mechanism, Mode::l2d})
        if (!project.scene(mode).script.empty())
            workspace.view(mode).dock = ViewState::Dock::blocks;
    // An open clip plays in place of the script, so a script that plays the clips itself keeps the dock.
    bool plays_clips = false;
    for (const Stack& stack : project.l2d.script)
        for_each_block(stack.blocks, [&](const Block& block, size_t /*depth*/) {
            plays_clips = plays_clips || block.kind == BlockKind::play_clip;
        });
    if (!plays_clips && std::ranges::any_of(project.l2d.objects(), is_playable))
        workspace.l2d.dock = ViewState::Dock::timeline;
    return workspace;
}

} // namespace mw
