#include "core/editor_support/rename.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/function_index.h"
#include "core/compiler/tokens.h"
#include "core/editor_support/text_edits.h"

#include <set>

#include <ranges>

namespace cldeck {
namespace {

/// A macro that the symbol's scope expands, and whose body has the name where it would not be renamed. Empty if there
/// is none.
std::string macroHidingUse(const Bundle& bundle, const CodeAnswer& symbol)
{
    std::multimap<std::string_view, std::string_view> mentions; // By macro, without its parameters.
    for (const SourceFile& file : bundle.files) {
        const std::vector<Token> tokens = tokenize(file.text);
        for (const auto directive : directivesOf(tokens)) {
            if (directive.size() < 3 || directive[0].text != "define")
                continue;
            const bool hasParameters = directive[2].text == "(" && directive[2].text.begin() == directive[1].text.end();
            const auto body = hasParameters ? std::ranges::find(directive, ")", &Token::text) : directive.begin() + 2;
            for (auto token = body; token != directive.end(); ++token) {
                if (std::ranges::find(directive.begin() + 2, body, token->text, &Token::text) != body)
                    continue;
                const auto isHere = [&](const Location& use) {
                    const auto line = 1 + std::count(file.text.data(), token->text.data(), '\n');
                    return use.file == file.path && use.line == file.hostLineOf(static_cast<int>(line));
                };
                const bool isMember = (token - 1)->text == ".";
                if (token->text != symbol.name || (!isMember && std::ranges::none_of(symbol.uses, isHere)))
                    mentions.emplace(directive[1].text, token->text);
            }
        }
    }
    std::set<std::string_view> seen(symbol.taken.begin(), symbol.taken.end());
    for (std::vector open(seen.begin(), seen.end()); !open.empty();) {
        const std::string_view macro = open.back();
        open.pop_back();
        for (auto [one, end] = mentions.equal_range(macro); one != end; ++one) {
            if (one->second == symbol.name)
                return std::string(macro);
            if (seen.insert(one->second).second)
                open.push_back(one->second);
        }
    }
    return {};
}

Overlay withNewName(const Bundle& bundle, const CodeAnswer& symbol, const std::string& name)
{
    Overlay texts;
    for (const SourceFile& file : bundle.files) {
        const auto views = split(file.asWritten(), '\n');
        std::vector<std::string> lines(views.begin(), views.end());
        for (const Location& use : symbol.uses | std::views::reverse) {
            if (use.file != file.path)
                continue;
            std::string& line = lines.at(static_cast<std::size_t>(use.line) - 1);
            line.replace(offsetOfCharacter(line, static_cast<std::size_t>(use.column) - 1), symbol.name.size(), name);
        }
        texts[file.path] = join(lines, "\n");
    }
    return texts;
}

Result<std::vector<Diagnostic>> errorsIn(const Bundle& bundle, Assistant& assistant, const RenameRequest& request,
                                         const Supervision& supervision)
{
    CLDECK_TRY(Analysis analysis, assistant.analyse(bundle, request.dialect, request.place.file, supervision));
    std::erase_if(analysis.diagnostics, [](const Diagnostic& one) { return one.severity != Severity::Error; });
    return std::move(analysis.diagnostics);
}

} // namespace

Result<std::vector<TextEdit>> renameSymbol(Assistant& assistant, const RenameRequest& request,
                                           const Supervision& supervision)
{
    const std::string& name = request.name;
    CLDECK_TRY(const Bundle bundle, request.bundleWith({}));
    CLDECK_TRY(const CodeAnswer symbol,
               assistant.ask(Question::Uses, bundle, request.dialect, request.place, supervision));
    if (symbol.taken.empty())
        return badInput(Message::tr("There is no name here that this program declares."));
    if (!isIdentifier(name))
        return badInput(
            Message::tr("\"%1\" is no valid name. Use letters, digits and underscores.").with(abbreviated(name)));
    if (holds(symbol.taken, name) || FunctionIndex(bundle.files).macroBodies().contains(name) ||
        findNamed(bundle.options.defines, name) != nullptr)
        return badInput(Message::tr("The name \"%1\" is in use there already.").with(name));
    if (const std::string macro = macroHidingUse(bundle, symbol); !macro.empty())
        return badInput(Message::tr("The macro %1 uses \"%2\", so nothing was renamed.").with(macro, symbol.name));
    std::vector<TextEdit> edits;
    edits.reserve(symbol.uses.size());
    for (const Location& use : symbol.uses)
        edits.push_back({{use, {use.file, use.line, use.column + static_cast<int>(symbol.name.size())}}, name});
    if (!fitsFiles(edits, bundle))
        return badInput(Message::tr("\"%1\" is also used where it cannot be edited safely, so nothing was renamed.")
                            .with(symbol.name));

    CLDECK_TRY(const Bundle renamed, request.bundleWith(withNewName(bundle, symbol, name)));
    CLDECK_TRY(const auto after, errorsIn(renamed, assistant, request, supervision));
    CLDECK_TRY(const auto before, errorsIn(bundle, assistant, request, supervision));
    if (after.size() > before.size())
        return badInput(
            Message::tr("The new name would cause an error, so nothing was renamed: %1").with(after.back().message));
    return edits;
}

} // namespace cldeck
