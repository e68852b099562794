// Paths from CSV, SVG and DXF files, and in documents.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"

#include "doc/import/paths/path_files.h"
#include "model/synthesis/path_goal.h"

using namespace mw;
using namespace mw::test;

namespace {

/// In metres, so that a file's numbers stay as they are.
PenPath path_in(const std::string& bytes) {
    return read_path(bytes, LengthUnit::metre).path;
}

std::string path_fault(const std::string& bytes) {
    return error_of([&] { path_in(bytes); });
}

std::string svg_with(const std::string& content) {
    return "<svg xmlns='http://www.w3.org/2000/svg'>\n" + content + "</svg>";
}

/// From codes and values with a blank after each.
std::string dxf_with(const std::string& entities, const std::string& before = "") {
    return replaced(before + "0 SECTION 2 ENTITIES " + entities + "0 ENDSEC 0 EOF ", " ", "\n");
}

/// A path may stray by a ten-thousandth of its diagonal at the points where it was checked.
void check_outline(const PenPath& path, const std::function<double(Vec2)>& off, double length) {
    BOOST_TEST(worst_along(path, off) < 1.1e-4 * norm(path.bounds().size()));
    CHECK_NEAR(length_along(path), length, 1e-3 * length);
}

void check_circle(const PenPath& path, Vec2 centre, double radius, double sweep = 2 * pi) {
    check_outline(
        path, [=](Vec2 point) { return distance(point, centre) - radius; }, radius * sweep);
    BOOST_TEST(path.closed == (sweep == 2 * pi));
    BOOST_TEST(corners_in(path).empty());
}

} // namespace

BOOST_AUTO_TEST_SUITE(path_files)

BOOST_AUTO_TEST_CASE(a_table_gives_exactly_its_points_in_order) {
    const Goal goal = goal_of(read_path("x,y,angle\n1,2,30\n1,2,45\n-3.5,4e1,90\n0,0,270\n", LengthUnit::inch).path);
    BOOST_REQUIRE(goal.points.size() == 4U);
    BOOST_TEST((goal.timing == Timing::angles));
    BOOST_TEST((goal.points[1].position == Vec2{0.0254, 0.0508}));
    BOOST_TEST((goal.points[2].position == Vec2{-3.5, 40} * 0.0254));
    CHECK_NEAR(goal.points[3].angle, 1.5 * pi, 1e-15);
    BOOST_TEST((path_in("x,y\n0,0\n1,0\n0,1").timing == Timing::free));
    BOOST_TEST((path_in("0,0,7\n1,0,7\n0,1,7").timing == Timing::free));
    CHECK_NEAR(path_in("x,y,angle\n0,0,350\n1,0,10\n0,1,200").points[2].angle, radians(560), 1e-14);
    CHECK_NEAR(path_in("x,y,angle\n0,0,20\n1,0,340\n0,1,300").points[2].angle, radians(-60), 1e-14);
}

BOOST_AUTO_TEST_CASE(tables_as_people_save_them_read_the_same) {
    const std::string clean = read_file(data_path("paths/timed.csv"));
    const std::string rows = clean.substr(clean.find('\n') + 1);
    const std::string german = replaced(replaced(clean, ",", ";"), ".", ",");
    std::string wide = "\xFF\xFE";
    for (const char c : replaced(clean, ",", "\t"))
        wide += {c, '\0'};
    std::string reordered = "Point,Angle,note,Y,X\n";
    for (const std::string& row : split(rows, '\n')) {
        const std::vector<std::string> cells = split(row, ',');
        reordered += "7,\"" + cells[2] + "\",\"a, \"\"b\"\"\nc\"," + cells[1] + "," + cells[0] + "\n";
    }
    for (const std::string& text :
         {"\xEF\xBB\xBF" + replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), german, "sep=;\n" + german, wide,
          rows, reordered, replaced(clean, ",", ", "), "# x y angle\n" + replaced(rows, ",", "   "),
          "Cam follower, 2nd try\n,,\n" + replaced(clean, "\n", ",,\n") + ",,\n\n", "X (m),Y [m],Angle (\xB0)\n" + rows,
          "X坐标，Y坐标，角度\n" + replaced(rows, "-", "−"), replaced(clean, ",40\n", ",40°\n")})
        BOOST_TEST((path_in(text) == path_in(clean)), text);
    BOOST_TEST((read_path("x_in,y (cm)\n1,1\n2,0\n0,2", {}).path.points[0].position == Vec2{0.0254, 0.01}));
    BOOST_TEST((read_path("x,y\n[in],cm\n1,1\n2,0\n0,2", {}).path.points[0].position == Vec2{0.0254, 0.01}));
    CHECK_CONTAINS(read_path(reordered, {}).warnings.at(0), "Point, note");
}

BOOST_AUTO_TEST_CASE(a_comma_marks_decimals_or_thousands_as_the_rest_of_the_table_shows) {
    const auto first_x = [](const std::string& text) { return path_in(text).points[0].position.x; };
    BOOST_TEST(first_x("x;y\n1,250;0\n0;1\n0;0") == 1.25);
    BOOST_TEST(first_x("x;y\n1.250;0\n0;1,5\n0;0") == 1250);
    BOOST_TEST(first_x("x;y\n1.250,5;0\n0;1\n0;0") == 1250.5);
    BOOST_TEST(first_x("x,y\n\"1,250\",0\n0,1.5\n0,0") == 1250);
    CHECK_CONTAINS(path_fault("x\ty\n1,250\t0\n0\t1\n0\t0"), "line 2: the comma in “1,250”");
    CHECK_CONTAINS(path_fault("x,y\n1,5,2,5\n3,5,0,5\n0,5,1,5"), "line 2: it has 4 values for 2 columns");
}

BOOST_AUTO_TEST_CASE(a_faulty_table_is_refused_with_the_cause_and_the_line) {
    CHECK_CONTAINS(path_fault("x,y\n0,0\n\n1,two\n3,1"), "line 4: “y”: “two” is not a number");
    CHECK_CONTAINS(path_fault("0,zero\n1,2\n3,1\n4,4"), "line 1: “y”: “zero” is not a number");
    CHECK_CONTAINS(path_fault("x,y\n0,0\n#N/A,1\n3,1\n4,4"), "line 3: “x”: “#N/A” is not a number");
    CHECK_CONTAINS(path_fault("x,y\n0,0\nnan,1\n3,1"), "line 3");
    CHECK_CONTAINS(path_fault("x,y,angle\n0,0,0\n1,2\n3,1,9"), "line 3: “angle”: a number is missing");
    CHECK_CONTAINS(path_fault("a,b\n0,0\n1,2\n3,1"), "line 1: the columns need the headings x and y");
    CHECK_CONTAINS(path_fault("A x,A y,B x,B y\n0,0,1,1"), "either “A x” or “B x”");
    CHECK_CONTAINS(path_fault("x,y\n0,0\n1e30,2\n3,1"), "line 3: a point is more than 1000 km");
    for (const char* few : {"x,y", "x,y\n1,1", "x,y\n1,1\n2,2\n1,1\n2,2"})
        CHECK_CONTAINS(path_fault(few), "three distinct points");
    CHECK_CONTAINS(path_fault(" \n"), "empty");
    CHECK_CONTAINS(path_fault(read_file(data_path("images/plain.bmp"))), "not a CSV, SVG or DXF");
    CHECK_CONTAINS(path_fault("x,y" + std::string(1'100'000, '\n')), "at most 1048576 rows");
    std::string many = "x,y\n";
    for (size_t i = 0; i <= most_waypoints; ++i)
        many += "1,2\n";
    CHECK_CONTAINS(path_fault(many), "line 100002: a path may have at most 100000 points");
}

BOOST_AUTO_TEST_CASE(a_drawing_gives_its_shape_at_its_true_size) {
    for (const char* name : {"paths/slot.svg", "paths/slot.dxf"}) {
        const ImportedPath read = read_path(read_file(data_path(name)), LengthUnit::inch);
        const auto off = [](Vec2 at) {
            return distance(at, nearest_on_segment(at, {0.03, -0.03}, {0.07, -0.03})) - 0.01;
        };
        check_outline(read.path, off, 0.08 + 0.02 * pi);
        BOOST_TEST((read.path.closed && read.warnings.empty() && corners_in(read.path).empty()));
        BOOST_TEST(read.path.points.size() < 60U);
    }
}

BOOST_AUTO_TEST_CASE(every_shape_and_command_of_svg_is_followed) {
    check_circle(path_in(svg_with("<circle cx='3' cy='4' r='2'/>")), {3, -4}, 2);
    check_circle(path_in(svg_with("<ellipse rx='1' ry='2' transform='matrix(0 2 -1 0 5 6)'/>")), {5, -6}, 2);
    check_circle(path_in(svg_with("<rect x='1' y='1' width='4' height='4' ry='9'/>")), {3, -3}, 2);
    check_circle(
        path_in(svg_with("<defs><circle id='c' r='1'/></defs><use href='#c' x='2' transform='rotate(90 0 1)'/>")),
        {1, -3}, 1);
    check_circle(path_in(svg_with("<path d='M1 0A1 1 0 0 1 0 1'/>")), {0, 0}, 1, pi / 2);
    check_circle(path_in(svg_with("<path d='M1 0A1 1 0 0 0 0 1'/>")), {1, -1}, 1, pi / 2);
    check_circle(path_in(svg_with("<path d='M1 0A1 1 0 1 0 0 1'/>")), {0, 0}, 1, 1.5 * pi);
    check_circle(path_in(svg_with("<path d='M1 0A1 1 0 1 1 0 1'/>")), {1, -1}, 1, 1.5 * pi);
    check_circle(path_in(svg_with("<path d='M0 0a.5.5 30 0 1 4 0'/>")), {2, 0}, 2, pi);
    const double parabola = std::sqrt(5) + std::asinh(2) / 2; // of y = x² from -1 to 1
    for (const std::string data :
         {"M-1-1Q0 1 1-1", "M-1-1q.5 1 1 1t1-1", "M-3-3 m2 2C-.6666667-.3333333-.3333333 0 0 0s.6666667-.3333333 1-1"})
        check_outline(
            path_in(svg_with("<path d='" + data + "'/>")),
            [](Vec2 at) { return (at.y - at.x * at.x) / std::hypot(1, 2 * at.x); }, parabola);
    const std::vector<Vec2> triangle{{0, 0}, {4, 0}, {4, -3}};
    for (const char* shape :
         {"<polygon points='0,0 4,0 4,3'/>", "<path d='m0 0 4 0v3Z'/>",
          "<polyline points='0 0 4 0 4 3'/><line x2='4' y2='3'/>", "<path d='M0 0H4L1 3z' transform='skewX(45)'/>"}) {
        const PenPath path = path_in(svg_with(shape));
        BOOST_REQUIRE((path.closed && path.points.size() == 3 && corners_in(path).size() == 3));
        for (size_t i = 0; i < 3; ++i)
            CHECK_NEAR(path.points[i].position, triangle[i], 1e-12);
    }
    check_circle(path_in("<svg width='72pt' viewBox='10 10 2 2'><circle cx='11' cy='11' r='1'/></svg>"),
                 {0.1397, -0.1397}, 0.0127);
}

BOOST_AUTO_TEST_CASE(every_curve_of_dxf_is_followed) {
    check_circle(path_in(dxf_with("0 CIRCLE 10 3 20 4 40 2 ")), {3, 4}, 2);
    check_circle(path_in(dxf_with("0 ARC 10 3 20 4 40 2 50 315 51 45 230 -1 ")), {-3, 4}, 2, pi / 2);
    check_circle(path_in(dxf_with("0 LWPOLYLINE 70 0 10 1 20 0 42 -2.414213562373095 10 0 20 1 ")), {}, 1, 1.5 * pi);
    check_circle(path_in(dxf_with("0 POLYLINE 70 1 0 VERTEX 10 1 20 0 42 1 0 VERTEX 10 3 20 0 42 1 0 SEQEND ")), {2, 0},
                 1);
    check_circle(path_in(dxf_with("0 SPLINE 71 2 40 0 40 0 40 0 40 1 40 1 40 1 41 1 41 0.7071067811865476 41 1 "
                                  "10 1 20 0 10 1 20 1 10 0 20 1 ")),
                 {}, 1, pi / 2);
    check_circle(
        path_in(dxf_with("0 INSERT 2 B 10 5 20 0 41 2 42 2 50 90 ",
                         "0 SECTION 2 BLOCKS 0 BLOCK 2 B 10 1 20 1 0 CIRCLE 10 2 20 1 40 1 0 ENDBLK 0 ENDSEC ")),
        {5, 2}, 2);
    const PenPath quarter = path_in(dxf_with("0 ELLIPSE 10 1 20 1 11 0 21 2 40 0.5 41 0 42 1.5707963267948966 "));
    CHECK_NEAR(quarter.points.front().position, (Vec2{1, 3}), 1e-12);
    CHECK_NEAR(quarter.points.back().position, (Vec2{0, 1}), 1e-12);
    // The natural spline through (-1, 1), (0, 0) and (1, 1) is y = (3 - |x|) x² / 2.
    BOOST_TEST(worst_along(path_in(dxf_with("0 SPLINE 11 -1 21 1 11 0 21 0 11 1 21 1 ")),
                           [](Vec2 at) { return at.y - (3 - std::abs(at.x)) * at.x * at.x / 2; }) < 5e-4);
    // A uniform cubic B-spline whose controls lie on y = x² - 1/3 is y = x².
    check_outline(
        path_in(dxf_with("0 SPLINE 71 3 40 0 40 1 40 2 40 3 40 4 40 5 40 6 40 7 40 8 10 -2 20 3.6666667 10 -1 "
                         "20 0.6666667 10 0 20 -0.3333333 10 1 20 0.6666667 10 2 20 3.6666667 ")),
        [](Vec2 at) { return (at.y - at.x * at.x) / std::hypot(1, 2 * at.x); }, std::sqrt(5) + std::asinh(2) / 2);
}

BOOST_AUTO_TEST_CASE(loose_pieces_are_joined_whatever_their_order_direction_and_twins) {
    constexpr int count = 720;
    std::string lines;
    for (int i = 0; i < count + 50; ++i) {
        const int piece = i * 187 % count;
        const Vec2 a = polar(1, 2 * pi * (piece + i % 2) / count);
        const Vec2 b = polar(1, 2 * pi * (piece + 1 - i % 2) / count);
        lines += "0 LINE 10 " + rounded_text(a.x, 6) + " 20 " + rounded_text(a.y, 6) + " 11 " + rounded_text(b.x, 6) +
                 " 21 " + rounded_text(b.y, 6) + " ";
    }
    check_circle(path_in(dxf_with(lines)), {}, 1);
    BOOST_TEST(
        path_in(
            dxf_with("0 LINE 10 0 20 0 11 40 21 0 0 LINE 10 40.01 20 0 11 40 21 30 0 LINE 10 0 20 0.01 11 40 21 30 "))
            .closed);
}

BOOST_AUTO_TEST_CASE(of_several_shapes_the_longest_is_taken_but_no_frame_or_hidden_one) {
    const ImportedPath read =
        read_path(dxf_with("0 CIRCLE 10 4 20 4 40 1 0 CIRCLE 10 5 20 5 40 3 0 CIRCLE 8 Off 40 40 0 CIRCLE 67 1 40 50 "
                           "0 LWPOLYLINE 70 1 10 0 20 0 10 10 20 0 10 10 20 10 10 0 20 10 ",
                           "0 SECTION 2 TABLES 0 LAYER 2 Off 62 -7 0 ENDSEC "),
                  LengthUnit::metre);
    check_circle(read.path, {5, 5}, 3);
    CHECK_CONTAINS(read.warnings.at(0), "2 shapes");
    BOOST_TEST(corners_in(path_in(svg_with("<rect width='4' height='3'/>"))).size() == 4U);
}

BOOST_AUTO_TEST_CASE(a_faulty_drawing_is_refused_with_the_cause_and_the_line) {
    CHECK_CONTAINS(path_fault(svg_with("\n<path d='M0 0 L1 one 2 2'/>")), "line 3: “one” is not a number");
    CHECK_CONTAINS(path_fault(svg_with("<circle r='1O'/>")), "line 2: “1O” is not a number");
    CHECK_CONTAINS(path_fault(svg_with("<polygon points='0 0 1 1 2'/>")), "line 2: a number is missing");
    CHECK_CONTAINS(path_fault(svg_with("<g transform='spin(3)'/>")), "line 2: the transform “spin”");
    CHECK_CONTAINS(path_fault(svg_with("<text>Hello</text>")), "no lines or curves");
    CHECK_CONTAINS(path_fault("<svg>\n<g>\n</svg>"), "line 3");
    CHECK_CONTAINS(path_fault(dxf_with("0 CIRCLE 40 big ")), "line 8: “big” is not a number");
    CHECK_CONTAINS(path_fault(dxf_with("0 SPLINE 40 0 10 1 20 1 ")), "line 6: the spline's knots");
    CHECK_CONTAINS(path_fault("0\nSECTION\n2\nENTITIES\n0\nCIRCLE\n40\n1"), "cut short");
    CHECK_CONTAINS(path_fault("AutoCAD Binary DXF\r\n"), "ASCII");
    CHECK_CONTAINS(
        path_fault(dxf_with("0 INSERT 2 B ", "0 SECTION 2 BLOCKS 0 BLOCK 2 B 0 INSERT 2 B 0 ENDBLK 0 ENDSEC ")),
        "nested too deeply");
}

BOOST_AUTO_TEST_CASE(a_document_keeps_its_path_whole_and_needs_version_2_only_for_it) {
    Loaded loaded = load_project(data_path("paths/wishes.xml"), Mode::mechanism);
    BOOST_TEST(loaded.warnings.empty());
    Scene& scene = loaded.project.mechanism;
    const PenPath& path = *scene.get<PenPath>(named(scene, "Drop"));
    BOOST_TEST((path.points.at(1) == Waypoint{{0, 0.03}, 1.5, 10} && path.points[0].corner));
    BOOST_TEST((path.pen == named(scene, "Pen") && path.machine.size() == 4));
    const Wishes wishes = goal_of(path).wishes;
    BOOST_TEST((wishes.longest_link == 0.2 && wishes.least_transmission == 0.7));
    BOOST_TEST((wishes.pivots_within.value_or(Box()).high == Vec2{0.05, 0.01}));
    for (const Format format : {Format::xml, Format::json, Format::mechdoc}) {
        const Loaded again = read_project(project_bytes(loaded.project, format), Mode::mechanism);
        BOOST_TEST((again.project == loaded.project && again.warnings.empty()));
    }
    CHECK_CONTAINS(project_bytes(loaded.project, Format::xml), "<mechwright version=\"2\"");
    scene.erase_if(&Object::is<PenPath>);
    CHECK_CONTAINS(project_bytes(loaded.project, Format::xml), "<mechwright version=\"1\"");
}

BOOST_AUTO_TEST_SUITE_END()
