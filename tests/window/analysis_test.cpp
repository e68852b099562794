// The analysis dock, through the real window.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"

#include <wx/clipbrd.h>

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_CASE(a_plot_moves_the_mechanism_and_is_exported) {
    Window window({.template_name = "slider-crank"});
    Analysis& analysis = dynamic_cast<MechanismView&>(window.frame().front()).analysis();
    window.click("Analysis");
    window.click("Velocity arrows");
    window.click("Force arrows");
    BOOST_TEST((analysis.velocity_arrows && analysis.force_arrows));
    const auto crank = [&] {
        return unwrap(angle_of(window.editor().shown().position(named(window.scene(), "A"))), pi);
    };
    wxWindow& plot = window.control("plot");
    window.click(plot.ClientToScreen({150, 60}));
    const double first = crank();
    window.drag(plot.ClientToScreen({150, 60}), plot.ClientToScreen({350, 60}));
    BOOST_TEST((first > 0.5 && crank() > first + 1));
    BOOST_TEST(!window.frame().document()->IsModified());

    window.click(plot.ClientToScreen({plot.GetSize().x - 14, 16}));
    BOOST_TEST(analysis.plots.picks.size() == 2U);
    const ScratchFolder folder;
    window.with_file(folder / "曲线.csv", [&] { window.frame().run(Action::export_plot_table); });
    const auto lines = split(read_file(folder / "曲线.csv"), '\n');
    BOOST_TEST(lines.size() == 362U);
    CHECK_CONTAINS(lines.at(0), "Motor: Angle (°),Piston: Velocity (mm/s),Motor: Torque");
    window.click("Readouts");
    BOOST_TEST(window.control("readouts").IsShownOnScreen());
}

BOOST_AUTO_TEST_CASE(a_pose_is_typed_and_its_table_copied_beside_the_blocks) {
    Window window({.template_name = "slider-crank"});
    window.click("Analysis");
    window.click("Blocks");
    window.settle();
    BOOST_TEST(window.control("plot").IsShownOnScreen());
    window.click("Table");
    window.type_into("pose", "40");
    CHECK_NEAR(angle_of(window.editor().shown().position(named(window.scene(), "A"))), radians(40), 1e-9);
    BOOST_TEST(!window.frame().document()->IsModified());

    window.click("Copy");
    wxTextDataObject copied;
    const wxClipboardLocker lock;
    BOOST_TEST(wxTheClipboard->GetData(copied));
    CHECK_CONTAINS(to_utf8(copied.GetText()), "Crank\t40\t");
}
