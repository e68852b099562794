#include <boost/test/unit_test.hpp>
#include <wx/init.h>

int main(int argc, char** argv) {
    const wxInitializer library;
    return boost::unit_test::unit_test_main([] { return true; }, argc, argv);
}
