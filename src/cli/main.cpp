// mechwright-cli: reads its arguments and runs one command. It needs no display.
#include "src/cli/commands.h"

#include "doc/system/language.h"
#include "model/core/text.h"

#include <CLI/CLI.hpp>
#include <wx/init.h>

#include <iostream>

namespace {

constexpr int failed = 1;
constexpr int wrong_usage = 2;

void add_source(CLI::App& command, mw::cli::Source& source) {
    command.add_option("FILE", source.file, "A document, a file to import, or template:NAME")->required();
    command
        .add_option("--mode", source.mode, "The scene to use; by default the one that was open when the file was saved")
        ->check(CLI::IsMember({"mechanism", "l2d"}));
}

/// CLI11's own conversion goes by the locale and lets "nan" through a range.
CLI::Option* add_number(CLI::App& command, const std::string& name, double& value, double low, double high,
                        const std::string& help) {
    const auto read = [=, &value](const std::string& text) {
        const auto number = mw::parse_number(text);
        if (!number || *number < low || *number > high)
            throw CLI::ValidationError(name, "\"" + text + "\" is not a number from " + mw::rounded_text(low, 6) +
                                                 " to " + mw::rounded_text(high, 6));
        value = *number;
    };
    return command.add_option_function<std::string>(name, read, help)->type_name("NUMBER");
}

int run(int argc, char** argv) {
    CLI::App app("Runs and converts Mechwright documents.", "mechwright-cli");
    app.set_version_flag("--version", "mechwright-cli " MECHWRIGHT_VERSION);
    app.require_subcommand(1);
    mw::cli::Source source;
    std::string output;

    app.add_subcommand("templates", "List the templates")->callback(mw::cli::list_templates);

    add_source(*app.add_subcommand("info", "Describe a scene")->callback([&] { mw::cli::info(source); }), source);

    mw::TableOptions table;
    CLI::App& simulate = *app.add_subcommand("simulate", "Print a scene's motion as CSV");
    add_source(simulate, source);
    add_number(simulate, "--duration", table.duration, 0, 1e6, "Seconds to run (10)");
    add_number(simulate, "--fps", table.rows_a_second, 1e-3, 1e6, "Rows a second (60)");
    simulate.add_option("-o,--output", output, "Write to this file instead");
    simulate.callback([&] { mw::cli::simulate(source, table, output); });

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrong_usage;
    }
    if (!std::cout.flush())
        throw std::runtime_error(mw::tr("The output could not be written."));
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        const wxInitializer library;
        mw::use_language(mw::system_language());
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return failed;
    }
}
