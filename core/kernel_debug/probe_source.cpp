#include "core/kernel_debug/probe_source.h"

#include "core/base/strings.h"
#include "core/compiler/function_index.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

/// Overloading finds the expression's type with any driver's compiler. Storing bytes avoids alignment problems.
std::string makePrelude()
{
    std::string text = fmt::format(R"(
#define CLDECK_PROBE(T, SCALAR, WIDTH) \
    __attribute__((overloadable)) void cldeck_keep(global uint* _p, T _value) {{ \
        if (!_p) return; \
        const size_t _item = get_global_id(0) - get_global_offset(0) + get_global_size(0) * \
            (get_global_id(1) - get_global_offset(1) + get_global_size(1) * (get_global_id(2) - get_global_offset(2))); \
        const uint _visit = ++_p[{header} + _item]; \
        _p[{scalar}] = SCALAR; \
        _p[{width}] = WIDTH; \
        if (sizeof(T) > _p[{room}] || (_p[{visit}] != 0 && _p[{visit}] != _visit)) return; \
        union {{ T _whole; uchar _bytes[sizeof(T)]; }} _parts; \
        _parts._whole = _value; \
        for (uint _byte = 0; _byte < sizeof(T); ++_byte) \
            ((global uchar*)(_p + {header} + _p[{items}]))[_item * sizeof(T) + _byte] = _parts._bytes[_byte]; \
    }}
#define CLDECK_PROBES(T, S) CLDECK_PROBE(T, S, 1) CLDECK_PROBE(T##2, S, 2) CLDECK_PROBE(T##3, S, 3) \
    CLDECK_PROBE(T##4, S, 4) CLDECK_PROBE(T##8, S, 8) CLDECK_PROBE(T##16, S, 16)
)",
                                   fmt::arg("header", +ProbeHeaderWords), fmt::arg("scalar", +ProbeScalar),
                                   fmt::arg("width", +ProbeWidth), fmt::arg("room", +ProbeRoom),
                                   fmt::arg("visit", +ProbeVisit), fmt::arg("items", +ProbeItems));
    for (std::size_t number = 0; number < scalarCount; ++number) {
        const auto scalar = static_cast<Scalar>(number);
        const std::string line = fmt::format("CLDECK_PROBES({}, {})\n", scalarName(scalar), number);
        if (scalar == Scalar::Double)
            text += "#ifdef cl_khr_fp64\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" + line + "#endif\n";
        else if (scalar != Scalar::Half)
            text += line;
    }
    return text;
}

/// The offset and text of the statement that stores the value. Returns nullopt if no statement starts on the line.
std::optional<std::pair<std::size_t, std::string>> statementFor(const std::string& source, std::vector<Token> tokens,
                                                                const Probe& probe)
{
    std::erase_if(tokens, [](const Token& token) { return token.inDirective; });
    const char* start = lineOf(source, probe.line.line).data();
    auto token = std::ranges::find_if(tokens, [start](const Token& one) { return one.text.data() >= start; });
    const auto isLabel = [&](auto first) {
        return first != tokens.end() && (first->text == "case" || first->text == "default");
    };
    while (isLabel(token)) {
        token = std::find_if(token, tokens.end(), [](const Token& one) { return one.text == ":"; });
        token += token != tokens.end() ? 1 : 0;
    }
    // The constructs that are open there: '{' a block, '(' a parenthesis, '=' an initialiser and '?' a conditional.
    std::string open;
    bool afterLabel = false;
    for (auto earlier = tokens.begin(); earlier != token; ++earlier) {
        const char sign = earlier->text.size() == 1 ? earlier->text.front() : ' ';
        afterLabel = sign == ':' && !open.ends_with('?');
        if (sign == '{' || sign == '(' || sign == '?')
            open += sign == '{' && earlier != tokens.begin() && (earlier - 1)->text == "=" ? '=' : sign;
        else if (!open.empty() && (sign == '}' || sign == ')' || (sign == ':' && !afterLabel)))
            open.pop_back();
    }
    if (token == tokens.end() || open.empty() || open.find_first_not_of('{') != std::string::npos ||
        token->text == "else")
        return std::nullopt;
    const std::string_view before = (token - 1)->text;
    const std::string call = "cldeck_keep(cldeck_probe, (" + probe.expression + "))";
    const auto afterBefore = static_cast<std::size_t>(before.data() + before.size() - source.data());
    const auto own = static_cast<std::size_t>(token->text.data() - source.data());
    // A #pragma must stay next to its loop.
    const std::size_t place = contains(source.substr(afterBefore, own - afterBefore), "unroll") ? afterBefore : own;
    if (before == ";" || before == "{" || before == "}" || afterLabel)
        return std::pair(place, call + "; ");
    // The body of an if or a loop that has no braces must stay one statement.
    if (before == ")" || before == "else" || before == "do")
        return std::pair(place, " if (" + call + ", 0) {} else ");
    return std::nullopt;
}

} // namespace

Result<InstrumentedSource> instrument(const Bundle& bundle, const Probe& probe)
{
    const auto probed = std::ranges::find(bundle.files, fs::path(probe.line.file), &SourceFile::path);
    if (probed == bundle.files.end() || bundle.program.form != ProgramForm::Source)
        return badInput(Message::tr("%1 is not a source of this program.").with(probe.line.file));
    if (trimmed(probe.expression).empty() || contains(probe.expression, "\n"))
        return badInput(Message::tr("Give an expression to probe, on one line."));
    if (bundle.units.size() > 1)
        return badInput(Message::tr("A program with linked units cannot be probed."));
    const FunctionIndex index(bundle.files);
    InstrumentedSource result{{}, makePrelude(), index.functionsReaching(probe.line)};
    const auto file = static_cast<std::size_t>(probed - bundle.files.begin());
    const auto statement = statementFor(probed->text, index.tokensOf(file), probe);
    if (result.functions.empty() || !statement)
        return badInput(Message::tr("No statement of a function starts on line %1.").with(probe.line.line));
    std::erase_if(result.functions, [&index](const std::string& name) { return index.macroBodies().contains(name); });

    struct Edit {
        std::size_t length;
        std::string text;
    };
    std::map<std::pair<std::size_t, std::size_t>, Edit, std::greater<>> edits; // By file and offset, the last first.
    edits[{file, statement->first}] = {0, statement->second};
    for (const FunctionIndex::Mention& mention : index.mentions()) {
        if (!result.functions.contains(std::string(index.nameOf(mention))))
            continue;
        const std::vector<Token>& tokens = index.tokensOf(mention.file);
        const bool isVoid = mention.close == mention.name + 3 && tokens[mention.close - 1].text == "void";
        const char* place = tokens[mention.close - (isVoid ? 1 : 0)].text.data();
        edits[{mention.file, static_cast<std::size_t>(place - bundle.files[mention.file].text.data())}] = {
            isVoid ? 4U : 0U, std::string(isVoid || mention.close == mention.name + 2 ? "" : ", ") +
                                  (mention.declares ? "global uint* " : "") + "cldeck_probe"};
    }
    for (const auto& [place, edit] : edits) {
        const SourceFile& changed = bundle.files[place.first];
        result.texts.try_emplace(changed.path, changed.text)
            .first->second.replace(place.second, edit.length, edit.text);
    }
    return result;
}

} // namespace cldeck
