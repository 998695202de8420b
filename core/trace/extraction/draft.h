// A project that is being extracted. Nothing is written until all of it is known to be there.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/trace/extraction/origin.h"

namespace cldeck {

struct Draft {
    Project project = {};
    std::map<std::string, Bytes> files = {}; // By their names in the project.
    Provenance provenance = {};
    std::vector<Message> remarks = {};
    bool keepsLines = false; // Whether a source must not be formatted.

    std::map<std::string, int> nextNumbers = {}; // By each name that a variable has.

    /// Returns a name that no variable has, and keeps it from the others.
    std::string claimName(const std::string& stem)
    {
        const auto [first, isFree] = nextNumbers.try_emplace(stem, 2);
        std::string name = stem;
        while (!isFree && (name == stem || !nextNumbers.try_emplace(name, 2).second))
            name = stem + std::to_string(first->second++);
        return name;
    }

    void remark(Message message)
    {
        if (std::ranges::count(remarks, message) == 0)
            remarks.push_back(std::move(message));
    }
    /// The files so far, as if they had been written.
    [[nodiscard]] Overlay overlay() const
    {
        Overlay texts;
        for (const auto& [name, text] : files)
            texts[project.resolve(name)] = text;
        return texts;
    }
    /// Returns the file's name, which gets a number if `wanted` is taken.
    std::string addFile(const fs::path& wanted, Bytes bytes)
    {
        fs::path name = wanted;
        for (int number = 2; files.contains(name); ++number)
            name.replace_filename(wanted.stem().string() + "-" + std::to_string(number) + wanted.extension().string());
        files[name] = std::move(bytes);
        return name;
    }
};

} // namespace cldeck
