#include "view/tools/image_tools.h"

#include "model/core/text.h"
#include "model/edit/pictures.h"
#include "model/scene/queries.h"
#include "view/tools/picking.h"

#include <tuple>
#include <utility>

namespace mw {
namespace {

class BindTool final : public Tool {
public:
    Outcome press(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        const Id bone = pick(context, pointer.at, is_bone);
        lit = {bone ? bone : piece_at(context, pointer.at), picture_};
        return {};
    }

    Outcome release(const ToolContext& context, Pointer pointer) override {
        const Id bone = pick(context, pointer.at, is_bone);
        const Id picture = std::exchange(picture_, bone ? Id{} : piece_at(context, pointer.at));
        if (!bone)
            return move(context, pointer);
        if (!picture) {
            context.selection = {bone};
            return {.wants_picture = true};
        }
        Scene scene = context.scene;
        rebind(scene, picture, bone);
        return Outcome::commit(std::move(scene), tr("Bind image"), {picture});
    }

    bool busy() const override { return static_cast<bool>(picture_); }

    std::string hint() const override {
        return picture_
                   ? tr("Click the bone that this picture should follow.")
                   : tr("Click a bone to choose a picture for it. Or click a picture that is here, then its bone.");
    }

private:
    static Id piece_at(const ToolContext& context, Vec2 at) {
        const Id picture = pick(context, at, is_a<Picture>);
        return picture ? piece_of(context.scene, picture) : Id();
    }

    Id picture_;
};

} // namespace

std::unique_ptr<Tool> make_bind_tool() {
    return std::make_unique<BindTool>();
}

} // namespace mw
