// Replays the guided search on fully measured spaces, and prints best time / found time after 100 and 200 evaluations.
#include "core/tuning/guided_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <optional>
#include <span>
#include <stdexcept>

namespace {

constexpr std::array<std::size_t, 2> budgets = {100, 200};
constexpr std::size_t batchSize = 8;
constexpr std::uint64_t seedCount = 10;
constexpr double failed = std::numeric_limits<double>::infinity();

using Figures = std::array<double, budgets.size()>;

struct Space {
    std::string name;
    cldeck::ParameterTable table;
    std::vector<double> times;
};

std::optional<double> numberIn(const std::string& text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return std::nullopt;
    return number;
}

std::vector<std::string> fieldsOf(const std::string& line)
{
    std::vector<std::string> fields(1);
    for (const char character : line) {
        if (character == ',')
            fields.emplace_back();
        else if (character != '\r')
            fields.back() += character;
    }
    return fields;
}

cldeck::ParameterTable tableOf(const std::vector<std::vector<std::string>>& rows)
{
    const std::size_t width = rows.front().size();
    cldeck::ParameterTable table{std::vector<std::vector<std::string>>(width),
                                 std::vector<std::uint32_t>(rows.size() * width)};
    for (std::size_t column = 0; column < width; ++column) {
        std::map<std::string, std::uint32_t> ranks;
        std::vector<std::string>& values = table.values[column];
        for (const std::vector<std::string>& row : rows) {
            if (ranks.try_emplace(row[column]).second)
                values.push_back(row[column]);
        }
        std::ranges::sort(values, {}, [](const std::string& value) { return std::pair(numberIn(value), value); });
        for (std::uint32_t rank = 0; const std::string& value : values)
            ranks[value] = rank++;
        for (std::size_t row = 0; row < rows.size(); ++row)
            table.ranks[(row * width) + column] = ranks[rows[row][column]];
    }
    return table;
}

Space readSpace(const std::string& path)
{
    std::ifstream file(path);
    std::string line;
    if (!std::getline(file, line))
        throw std::runtime_error(fmt::format("{}: the file is missing, unreadable or empty", path));
    const std::vector<std::string> header = fieldsOf(line);
    if (header.size() < 2 || header.back() != "time_ms")
        throw std::runtime_error(fmt::format("{}:1: expected the names of the parameters and then time_ms", path));
    std::vector<std::vector<std::string>> rows;
    std::vector<double> times;
    for (std::size_t number = 2; std::getline(file, line); ++number) {
        if (line.empty() || line == "\r")
            continue;
        std::vector<std::string> fields = fieldsOf(line);
        if (fields.size() != header.size())
            throw std::runtime_error(
                fmt::format("{}:{}: expected {} fields, found {}", path, number, header.size(), fields.size()));
        times.push_back(fields.back().empty() ? failed : numberIn(fields.back()).value_or(0));
        if (times.back() <= 0)
            throw std::runtime_error(fmt::format("{}:{}: '{}' is not a positive time", path, number, fields.back()));
        fields.pop_back();
        rows.push_back(std::move(fields));
    }
    if (times.empty() || std::ranges::min(times) == failed)
        throw std::runtime_error(fmt::format("{}: no candidate has a time", path));
    return {std::filesystem::path(path).stem().string(), tableOf(rows), std::move(times)};
}

// Both searches return the times in the order of evaluation, starting with that of the baseline.
std::vector<double> searchGuided(const Space& space, std::uint64_t seed)
{
    cldeck::GuidedSearch search(space.table, seed);
    std::map<std::size_t, double> known = {{0, space.times.front()}};
    std::vector<double> history = {space.times.front()};
    while (history.size() < std::min(budgets.back(), space.times.size())) {
        for (const std::size_t candidate : search.propose(known, batchSize))
            history.push_back(known[candidate] = space.times[candidate]);
    }
    return history;
}

std::vector<double> searchRandomly(const Space& space, std::uint64_t seed)
{
    std::vector<double> history = space.times;
    std::ranges::shuffle(history.begin() + 1, history.end(), std::mt19937_64(seed));
    return history;
}

Figures measure(const Space& space, std::vector<double> (*search)(const Space&, std::uint64_t))
{
    const double best = std::ranges::min(space.times);
    Figures figures{};
    for (std::uint64_t seed = 0; seed < seedCount; ++seed) {
        const std::vector<double> history = search(space, seed);
        for (std::size_t index = 0; index < budgets.size(); ++index) {
            const double found = std::ranges::min(std::span(history).first(std::min(budgets[index], history.size())));
            figures[index] += best / found / seedCount;
        }
    }
    return figures;
}

void report(const std::vector<Space>& spaces)
{
    Figures means{};
    for (const Space& space : spaces) {
        const Figures guided = measure(space, searchGuided);
        const Figures random = measure(space, searchRandomly);
        fmt::print("{:<24} guided {:.3f} {:.3f}   random {:.3f} {:.3f}\n", space.name, guided[0], guided[1], random[0],
                   random[1]);
        for (std::size_t index = 0; index < means.size(); ++index)
            means[index] += guided[index] / static_cast<double>(spaces.size());
    }
    fmt::print("{:.4f} {:.4f}\n", means[0], means[1]);
}

} // namespace

int main(int argc, char** argv)
{
    try {
        if (argc < 2)
            throw std::runtime_error("no file is given; usage: bench-search FILE.csv...");
        std::vector<Space> spaces;
        for (int index = 1; index < argc; ++index)
            spaces.push_back(readSpace(argv[index]));
        report(spaces);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "bench-search: " << error.what() << '\n';
        return 2;
    }
}
