#include "view/textbook/question_panes.h"

#include "model/edit/poses.h"
#include "model/edit/structure.h"
#include "view/forms/number_input.h"
#include "view/widgets/focus.h"
#include "view/widgets/inputs.h"
#include "view/widgets/native.h"
#include "view/widgets/scroller.h"
#include "view/widgets/static_text.h"

namespace mw {
namespace {

struct PoseColumn {
    const char* key;
    /// Untranslated.
    const char* label;
    Quantity quantity;
    double& (*of)(Frame&);
};

constexpr std::array<PoseColumn, 3> pose_columns{{
    {"x", "x", Quantity::length, [](Frame& frame) -> double& { return frame.origin.x; }},
    {"y", "y", Quantity::length, [](Frame& frame) -> double& { return frame.origin.y; }},
    {"angle", translatable("Angle"), Quantity::angle, [](Frame& frame) -> double& { return frame.angle; }},
}};

class PoseSheet final : public Scroller {
public:
    using Scroller::column;
    using Scroller::fit_sheet;
    using Scroller::Scroller;
    using Scroller::sheet;
};

class PosesPane final : public Panel {
public:
    PosesPane(wxWindow* parent, Workbench& bench, Textbook& textbook)
        : Panel(parent, bench, "pose table"), textbook_(textbook), scroller_(new PoseSheet(this)) {
        wxWindow* sheet = scroller_->sheet();
        auto* grid = new wxFlexGridSizer(5, FromDIP(wxSize(3, 2)));
        grid->AddSpacer(0);
        for (Text*& heading : headings_)
            grid->Add(heading = new Text(sheet, {}, Text::Style::muted), wxSizerFlags().Centre());
        grid->AddSpacer(0);
        for (size_t pose = 0; pose < most_poses; ++pose)
            add_row(*grid, pose);
        for (size_t column = 1; column <= pose_columns.size(); ++column)
            grid->AddGrowableCol(column, 1);
        add_ = Button::make(sheet, {Button::Style::soft, "plus", wx_tr("Add a pose")}, [this] { add_pose(); });
        add_->control()->SetName("add pose");
        const auto flags = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(8));
        scroller_->column()->AddSpacer(FromDIP(3));
        scroller_->column()->Add(grid, flags);
        scroller_->column()->AddSpacer(FromDIP(4));
        scroller_->column()->Add(add_->control(), flags);
        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(scroller_, wxSizerFlags(1).Expand());
    }

    void refresh() override {
        // As shown, so that the numbers follow a drag.
        const auto* poses = workbench.editor().shown().get<Poses>(textbook_.poses());
        std::vector<Frame> frames = poses != nullptr ? poses->frames : std::vector<Frame>();
        bool has_moved = add_->control()->Show(frames.size() < most_poses);
        for (size_t column = 0; column < pose_columns.size(); ++column) {
            const wxString heading = heading_of(pose_columns[column]);
            has_moved =
                headings_[column]->Show(!frames.empty()) || heading != headings_[column]->GetLabel() || has_moved;
            headings_[column]->set(heading);
        }
        for (size_t pose = 0; pose < most_poses; ++pose) {
            for (wxWindow* control : rows_[pose].controls) {
                if (pose >= frames.size() && control->HasFocus())
                    focus_canvas(*this);
                has_moved = control->Show(pose < frames.size()) || has_moved;
            }
            for (size_t column = 0; column < pose_columns.size() && pose < frames.size(); ++column)
                rows_[pose].boxes[column]->set(
                    display_number(pose_columns[column].of(frames[pose]), pose_columns[column].quantity, lengths()));
        }
        if (has_moved)
            scroller_->fit_sheet();
    }

private:
    struct PoseRow {
        std::vector<wxWindow*> controls;
        std::vector<EntryBox*> boxes;
    };

    LengthUnit lengths() const { return workbench.editor().scene().settings.length_unit; }

    wxString heading_of(const PoseColumn& column) const {
        return wx_tr(column.label) + " (" + to_wx(display_unit(column.quantity, lengths()).symbol) + ")";
    }

    void add_row(wxSizer& grid, size_t pose) {
        wxWindow* sheet = scroller_->sheet();
        PoseRow& row = rows_[pose];
        const std::string number = std::to_string(pose + 1);
        row.controls.push_back(new Text(sheet, to_wx(number)));
        for (const PoseColumn& column : pose_columns) {
            auto* box =
                new EntryBox(sheet, wx_tr("Pose {0}", number) + " " + wx_tr(column.label), true,
                             [this, pose, &column](const std::string& text) { return type(pose, column, text); });
            box->SetName("pose " + number + " " + column.key);
            box->SetMinSize({text_dip(*this, 50), -1});
            row.controls.push_back(row.boxes.emplace_back(box));
        }
        Button* remove = Button::make(sheet, {Button::Style::plain, "close", wx_tr("Remove pose {0}", number), false},
                                      [this, pose] { remove_pose(pose); });
        remove->control()->SetName("remove pose " + number);
        set_style_class(*remove->control(), "small");
        row.controls.push_back(remove->control());
        for (wxWindow* control : row.controls)
            grid.Add(control, dynamic_cast<EntryBox*>(control) != nullptr ? wxSizerFlags().Expand()
                                                                          : wxSizerFlags().CentreVertical());
    }

    /// Whether the document still has that pose, which a box that is losing the focus may have outlived.
    bool has_pose(size_t pose) const {
        const auto* poses = workbench.editor().scene().get<Poses>(textbook_.poses());
        return poses != nullptr && pose < poses->frames.size();
    }

    bool type(size_t pose, const PoseColumn& column, const std::string& text) {
        return !has_pose(pose) || workbench.editor().edit(tr("Change Pose"), [&](Scene& scene) {
            column.of(scene[textbook_.poses()].frames[pose]) = std::get<double>(
                typed_number(text, {.quantity = column.quantity, .limits = range::coordinate}, lengths()));
        });
    }

    void add_pose() {
        mw::Ref<Poses> poses;
        const bool is_added = workbench.editor().edit(tr("Add Pose"), [&](Scene& scene) {
            poses =
                has_pose(0) ? textbook_.poses() : scene.add(Poses{.length = round_step(8 * scene.settings.part_size)});
            add_next_pose(scene[poses]);
        });
        if (is_added) {
            workbench.editor().selection.set({poses});
            workbench.editor().reveal(poses);
        }
    }

    void remove_pose(size_t pose) {
        if (!has_pose(pose))
            return;
        workbench.editor().edit(tr("Remove Pose"), [&](Scene& scene) {
            std::vector<Frame>& frames = scene[textbook_.poses()].frames;
            if (frames.size() > 1)
                frames.erase(frames.begin() + static_cast<std::ptrdiff_t>(pose));
            else
                remove_objects(scene, std::array<Id, 1>{textbook_.poses()});
        });
    }

    Textbook& textbook_;
    PoseSheet* scroller_;
    std::array<Text*, pose_columns.size()> headings_{};
    std::array<PoseRow, most_poses> rows_;
    Button* add_;
};

} // namespace

Panel* make_poses_pane(wxWindow* parent, Workbench& workbench, Textbook& textbook) {
    return new PosesPane(parent, workbench, textbook);
}

} // namespace mw
