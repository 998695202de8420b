// Keeps a source parsed while it is being edited.
//
// Nearly all of a parse goes into the bodies of functions, and in C no body has a bearing on another. So after an
// edit within one body, the others are blanked for libclang, and keep the diagnostics that they had.
#pragma once

#include "core/helpers/clang/clang_unit.h"
#include "core/protocol/messages.h"

namespace cldeck {

class ParsedSource {
public:
    /// Stores the new texts and options, and parses nothing yet.
    Result<> update(const protocol::SourceView& view);

    Result<Analysis> analyse();
    /// Returns a unit in which the code around `offset` is parsed. It is valid until the next call.
    Result<const ClangUnit*> unitAround(const std::string& header, std::size_t offset);
    /// Returns a unit in which all of the current text is parsed.
    Result<const ClangUnit*> wholeUnit();
    /// Returns a unit for code completion, whichever text it last parsed.
    Result<const ClangUnit*> anyUnit();

    [[nodiscard]] const UnitTexts& texts() const { return m_texts; }
    [[nodiscard]] const std::vector<std::string>& arguments() const { return m_arguments; }

private:
    /// The range between the braces of a function in the main text.
    struct Body {
        std::size_t start;
        std::size_t end;
    };

    Result<> load(const UnitTexts& texts);
    Result<> parseAll();
    /// Blanks the bodies other than `kept`, and parses. Returns false if a body turned out to end elsewhere.
    Result<bool> parseOnly(const std::vector<Body>& bodies, std::size_t kept);
    Result<bool> parseEdit();
    [[nodiscard]] std::vector<Body> findBodies() const;

    std::vector<std::string> m_arguments;
    bool m_isCxx = false;
    UnitTexts m_texts;
    std::optional<ClangUnit> m_unit;

    /// The texts that the members below were derived from.
    std::optional<UnitTexts> m_parsed;
    std::vector<Body> m_bodies;
    std::optional<std::size_t> m_kept;     // The only body that the unit has, unless it has all.
    std::optional<std::size_t> m_openBody; // A body that an edit has left with an open bracket.
    std::vector<Diagnostic> m_diagnostics;
};

} // namespace cldeck
