// A desk that answers the questions of an export, and keeps the file that it writes.
#pragma once

#include "model/core/text.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"

#include <deque>

namespace mw::test {

class ExportingDesk : public Desk {
public:
    using Desk::Desk;

    std::optional<std::string> ask(const std::string& question, const std::string& /*usual*/) override {
        last_question = question;
        if (answers.empty())
            return std::nullopt;
        std::string answer = answers.front();
        answers.pop_front();
        return answer;
    }
    void export_file(const std::string& extension, std::function<void(const Path&)> write) override {
        const ScratchFolder folder;
        write(folder / ("file." + extension));
        exported = read_file(folder / ("file." + extension));
    }

    /// The numbers of an exported table, without its headings.
    std::vector<std::vector<double>> exported_rows() const {
        std::vector<std::vector<double>> rows;
        const auto lines = split(exported, '\n');
        for (size_t i = 1; i < lines.size(); ++i) {
            rows.emplace_back();
            for (const std::string& cell : split(lines[i].substr(0, lines[i].find('\r')), ','))
                rows.back().push_back(parse_number(cell).value_or(undetermined));
        }
        return rows;
    }

    std::deque<std::string> answers;
    std::string last_question;
    std::string exported;
};

} // namespace mw::test
