#include "model/edit/body_names.h"

#include "model/core/text.h"
#include "model/rig/rig.h"
#include "model/scene/layers.h"

namespace mw {
namespace {

using BodyPiece = BodyName::Piece;

/// The first that fits is taken. English ones are whole words, and Chinese ones may be anywhere in a name.
constexpr std::pair<BodyPiece, std::string_view> body_words[] = {
    {BodyPiece::upper_arm, "upperarm 上臂 大臂 上手臂"},
    {BodyPiece::forearm, "forearm lowerarm 前臂 小臂 下臂 下手臂"},
    {BodyPiece::thigh, "thigh upperleg 大腿"},
    {BodyPiece::shin, "shin calf lowerleg 小腿"},
    {BodyPiece::arm, "arm sleeve 臂 胳膊 袖"},
    {BodyPiece::hand, "hand hnd fist palm finger thumb glove 手 拳"},
    {BodyPiece::foot, "foot feet shoe boot paw hoof claw 脚 足 鞋 靴 爪 蹄"},
    {BodyPiece::leg, "leg foreleg hindleg 腿"},
    {BodyPiece::wing, "wing 翅 翼"},
    {BodyPiece::neck, "neck 颈 脖"},
    {BodyPiece::head, "head face hair ponytail bang fringe eye eyebrow brow mouth nose ear hat cheek blush beak horn "
                      "头 脸 发 眼 眉 嘴 鼻 耳 帽 喙 刘海 马尾"},
    {BodyPiece::tail, "tail 尾"},
    {BodyPiece::body, "body torso chest trunk spine belly shirt dress coat jacket vest 身 躯 胸 衣"},
    {BodyPiece::hips, "hip pelvis waist belt skirt 胯 臀 腰 裙"},
};

/// Whether a name has any of these words, which have blanks between them.
bool mentions(const std::string& name, std::string_view wanted) {
    const std::multiset<std::string> words = words_of(name);
    for (size_t from = 0, to = 0; from < wanted.size(); from = to + 1) {
        to = std::min(wanted.find(' ', from), wanted.size());
        const std::string word(wanted.substr(from, to - from));
        if (static_cast<unsigned char>(word[0]) >= 0x80 ? name.find(word) != std::string::npos
                                                        : words.contains(word) || words.contains(word + "s"))
            return true;
    }
    return false;
}

void take_name(BodyName& known, const std::string& name) {
    const auto* found =
        std::ranges::find_if(body_words, [&](const auto& entry) { return mentions(name, entry.second); });
    if (found != std::end(body_words) && (found->first != known.family() || known.family() == BodyPiece::body))
        known.piece = found->first;
    if (known.piece == BodyPiece::arm || known.piece == BodyPiece::leg) {
        const bool is_arm = known.piece == BodyPiece::arm;
        if (mentions(name, "upper up top 上"))
            known.piece = is_arm ? BodyPiece::upper_arm : BodyPiece::thigh;
        else if (mentions(name, "lower low bottom 下") || (is_arm && mentions(name, "fore")))
            known.piece = is_arm ? BodyPiece::forearm : BodyPiece::shin;
    }
    if (mentions(name, "left far 左 远"))
        known.side = BodyName::Side::left;
    if (mentions(name, "right near 右 近"))
        known.side = BodyName::Side::right;
    if (mentions(name, "front fr frt foreleg 前") && !mentions(name, "前臂"))
        known.end = BodyName::End::front;
    if (mentions(name, "back bk behind hind rear hindleg 后"))
        known.end = BodyName::End::back;
}

/// The words of its twin's name, which are its own if it names no side.
std::multiset<std::string> twin_words(const std::multiset<std::string>& own) {
    for (const auto& [a, b] : {std::pair<std::string, std::string>("left", "right"),
                               {"左", "右"},
                               {"near", "far"},
                               {"近", "远"},
                               {"front", "back"},
                               {"前", "后"}}) {
        if (!own.contains(a) && !own.contains(b))
            continue;
        std::multiset<std::string> words;
        for (const std::string& word : own)
            words.insert(word == a ? b : word == b ? a : word);
        return words;
    }
    return own;
}

/// Pairs the children of two twins, or of one bone among themselves, where they are as long and have as many children.
void pair_by_shape(const Scene& scene, const Rig& rig, std::map<Id, Id>& twins) {
    const auto twin_of = [&](Id id) { return twins.contains(id) ? twins.at(id) : id; };
    const auto parent_id = [&](const RiggedBone& bone) { return bone.parent ? rig.bones()[*bone.parent].id : Id(); };
    for (const RiggedBone& bone : rig.bones()) {
        double least = 0.2;
        Id best;
        for (const RiggedBone& other : twins.contains(bone.id) ? std::span<const RiggedBone>() : rig.bones()) {
            const double misfit =
                std::abs(std::log(scene.get<Bone>(other.id)->length / scene.get<Bone>(bone.id)->length));
            const bool is_same_piece =
                body_name_of(scene, scene.object(other.id)).piece == body_name_of(scene, scene.object(bone.id)).piece;
            if (other.id != bone.id && !twins.contains(other.id) && parent_id(other) == twin_of(parent_id(bone)) &&
                other.children == bone.children && misfit < least && is_same_piece)
                std::tie(best, least) = std::pair(other.id, misfit);
        }
        if (best)
            twins.insert({{bone.id, best}, {best, bone.id}});
    }
}

} // namespace

std::multiset<std::string> words_of(std::string_view name) {
    const auto sort_of = [](unsigned char c) {
        return c >= 0x80 ? 3 : c >= '0' && c <= '9' ? 2 : (c | 0x20U) >= 'a' && (c | 0x20U) <= 'z' ? 1 : 0;
    };
    std::multiset<std::string> words;
    for (size_t from = 0, to = 1; from < name.size(); from = to++) {
        const int sort = sort_of(name[from]);
        const auto goes_on = [&](unsigned char c) {
            return sort_of(c) == sort && c < 0xC0 && !(c >= 'A' && c <= 'Z' && name[to - 1] >= 'a');
        };
        while (to < name.size() && goes_on(name[to]))
            ++to;
        std::string word = lowered(name.substr(from, to - from));
        if (sort == 2)
            word.erase(0, std::min(word.find_first_not_of('0'), word.size() - 1));
        if (sort != 0)
            words.insert(word == "l" ? "left" : word == "r" ? "right" : word);
    }
    return words;
}

std::string mirrored_name(std::string name) {
    for (const auto& [a, b] : {std::pair<std::string, std::string>("Left", "Right"), {"left", "right"}, {"左", "右"}}) {
        if (const size_t at = name.find(a); at != std::string::npos)
            return name.replace(at, a.size(), b);
        if (const size_t at = name.find(b); at != std::string::npos)
            return name.replace(at, b.size(), a);
    }
    return name;
}

BodyName::Piece BodyName::family() const {
    return piece >= Piece::leg    ? Piece::leg
           : piece >= Piece::arm  ? Piece::arm
           : piece == Piece::hips ? Piece::body
                                  : piece;
}

BodyName BodyName::with_end_as_side() const {
    return {piece, side != Side::none || end == End::none ? side : end == End::front ? Side::right : Side::left};
}

BodyName read_body_name(std::span<const std::string> names) {
    BodyName known;
    for (const std::string& name : names)
        take_name(known, name);
    return known.piece == BodyPiece::none || known.piece >= BodyPiece::wing ? known : BodyName{known.piece};
}

BodyName body_name_of(const Scene& scene, const Object& object) {
    std::vector<std::string> names;
    for (const Object* outer = &object; outer != nullptr; outer = scene.find(group_of(*outer)))
        names.insert(names.begin(), own_name(scene, *outer));
    return read_body_name(names);
}

std::string own_name(const Scene& scene, const Object& object) {
    const Object* group = scene.find(group_of(object));
    return group != nullptr && object.name.starts_with(group->name + "/") ? object.name.substr(group->name.size() + 1)
                                                                          : object.name;
}

std::map<Id, Id> twins_in(const Scene& scene) {
    std::map<std::pair<size_t, std::multiset<std::string>>, Id> by_name;
    for (const Object& object : scene.objects())
        if (is_bone(object) || is_layer(object))
            by_name[{object.part.index(), words_of(object.name)}] = object.id;
    std::map<Id, Id> twins;
    for (const auto& [key, id] : by_name)
        if (const auto twin = by_name.find({key.first, twin_words(key.second)});
            twin != by_name.end() && twin->second != id)
            twins[id] = twin->second;
    const Rig rig(scene);
    pair_by_shape(scene, rig, twins);
    for (const RiggedBone& bone : rig.bones()) {
        const Id own = attached_to<LimbTarget>(scene, scene.get<Bone>(bone.id)->b);
        const Id other =
            twins.contains(bone.id) ? Id(attached_to<LimbTarget>(scene, scene.get<Bone>(twins[bone.id])->b)) : Id();
        if (own && other)
            twins[own] = other;
    }
    return twins;
}

} // namespace mw
