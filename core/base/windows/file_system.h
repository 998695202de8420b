// The part of <filesystem> that cldeck uses, for Windows. There the standard's path is wide and has backslashes, and
// MinGW's operations know neither shares nor long paths.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming,*-explicit-constructor): these are the standard's names and conversions
namespace cldeck::fs {

class path {
public:
    path() = default;
    /// Backslashes become slashes.
    path(std::string text);
    path(std::string_view text) : path(std::string(text)) {}
    path(const char* text) : path(std::string(text)) {}

    operator std::string() const { return m_text; }
    [[nodiscard]] const std::string& native() const { return m_text; }
    [[nodiscard]] std::string string() const { return m_text; }
    [[nodiscard]] std::string generic_string() const { return m_text; }
    [[nodiscard]] const char* c_str() const { return m_text.c_str(); }
    [[nodiscard]] bool empty() const { return m_text.empty(); }
    void clear() { m_text.clear(); }
    void swap(path& other) noexcept { m_text.swap(other.m_text); }

    /// "C:/", "//host/" or "/"; or nothing. A Linux path, from a trace or a target, counts as absolute.
    [[nodiscard]] path root_path() const;
    [[nodiscard]] path relative_path() const { return m_text.substr(root_path().m_text.size()); }
    [[nodiscard]] path parent_path() const;
    [[nodiscard]] path filename() const;
    [[nodiscard]] path stem() const;
    [[nodiscard]] path extension() const { return filename().m_text.substr(stem().m_text.size()); }
    [[nodiscard]] bool is_absolute() const { return !root_path().empty(); }
    [[nodiscard]] bool has_relative_path() const { return !relative_path().empty(); }
    [[nodiscard]] bool has_parent_path() const { return !parent_path().empty(); }
    [[nodiscard]] bool has_extension() const { return !extension().empty(); }

    path& replace_filename(const path& name);
    path& replace_extension(const path& suffix = {});
    [[nodiscard]] path lexically_normal() const;
    [[nodiscard]] path lexically_relative(const path& base) const;
    [[nodiscard]] path lexically_proximate(const path& base) const;

    path& operator/=(const path& other);
    path& operator+=(const path& other) { return *this = m_text + other.m_text; }
    friend path operator/(path left, const path& right) { return left /= right; }
    friend bool operator==(const path&, const path&) = default;
    friend auto operator<=>(const path&, const path&) = default;

private:
    std::string m_text;
};

using file_time_type = std::chrono::time_point<std::chrono::file_clock, std::chrono::nanoseconds>;

class directory_entry {
public:
    explicit directory_entry(fs::path file) : m_path(std::move(file)) {}

    [[nodiscard]] const fs::path& path() const { return m_path; }
    operator const fs::path&() const { return m_path; }
    file_time_type last_write_time(std::error_code& error) const;
    std::uintmax_t file_size(std::error_code& error) const;

private:
    fs::path m_path;
};

/// It lists the whole folder at once.
class directory_iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = directory_entry;
    using difference_type = std::ptrdiff_t;
    using pointer = const directory_entry*;
    using reference = const directory_entry&;

    directory_iterator() = default;
    directory_iterator(const path& folder, std::error_code& error);

    reference operator*() const { return m_left->back(); }
    pointer operator->() const { return &m_left->back(); }
    directory_iterator& operator++();
    directory_iterator& increment(std::error_code& /*error*/) { return ++*this; }
    bool operator==(const directory_iterator&) const = default;
    friend directory_iterator begin(directory_iterator entries) { return entries; }
    friend directory_iterator end(const directory_iterator& /*entries*/) { return {}; }

private:
    std::shared_ptr<std::vector<directory_entry>> m_left; // Null at the end.
};

bool exists(const path& file, std::error_code& error);
bool is_directory(const path& file, std::error_code& error);
bool is_regular_file(const path& file, std::error_code& error);
bool is_empty(const path& folder, std::error_code& error);
bool equivalent(const path& one, const path& other, std::error_code& error);
std::uintmax_t file_size(const path& file, std::error_code& error);
file_time_type last_write_time(const path& file, std::error_code& error);

path absolute(const path& file, std::error_code& error);
path canonical(const path& file, std::error_code& error);
path weakly_canonical(const path& file, std::error_code& error);
path read_symlink(const path& link, std::error_code& error);
path current_path(std::error_code& error);
void current_path(const path& folder, std::error_code& error);

bool create_directory(const path& folder, std::error_code& error);
bool create_directories(const path& folder, std::error_code& error);
/// Needs Windows' developer mode, or an administrator.
void create_directory_symlink(const path& target, const path& link, std::error_code& error);
bool remove(const path& file, std::error_code& error);
void remove_all(const path& file, std::error_code& error);

} // namespace cldeck::fs
// NOLINTEND(readability-identifier-naming,*-explicit-constructor)
