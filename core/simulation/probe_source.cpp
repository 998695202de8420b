#include "core/simulation/probe_source.h"

#include "core/base/strings.h"
#include "core/simulation/call_graph.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

/// Overloading tells the expression's type, whichever compiler the driver has. Bytes need no alignment.
std::string makePrelude()
{
    std::string text = fmt::format(R"(
#define CLDECK_PROBE(T, SCALAR, WIDTH) \
    static inline __attribute__((overloadable)) void cldeck_keep(global uint* p, T value) {{ \
        if (!p) return; \
        const size_t item = get_global_id(0) - get_global_offset(0) + get_global_size(0) * \
            (get_global_id(1) - get_global_offset(1) + get_global_size(1) * (get_global_id(2) - get_global_offset(2))); \
        const uint visit = ++p[{header} + item]; \
        p[{scalar}] = SCALAR; \
        p[{width}] = WIDTH; \
        if (sizeof(T) > p[{room}] || (p[{visit}] != 0 && p[{visit}] != visit)) return; \
        union {{ T whole; uchar bytes[sizeof(T)]; }} parts; \
        parts.whole = value; \
        for (uint byte = 0; byte < sizeof(T); ++byte) \
            ((global uchar*)(p + {header} + p[{items}]))[item * sizeof(T) + byte] = parts.bytes[byte]; \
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

/// The text that keeps the value, and where it goes. Nothing if no statement starts on the line.
std::optional<std::pair<std::size_t, std::string>> statementFor(const std::string& source,
                                                                const std::vector<Token>& tokens, const Probe& probe)
{
    const char* start = lineOf(source, probe.line.line).data();
    std::string_view before;
    int parentheses = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.inDirective)
            continue;
        if (token.text.data() < start) {
            parentheses += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
            before = token.text;
            continue;
        }
        const std::string call = "cldeck_keep(cldeck_probe, (" + probe.expression + "))";
        // Right after the token before, since a #pragma must stay next to its loop.
        const auto place = static_cast<std::size_t>(before.data() + before.size() - source.data());
        if (parentheses != 0 || token.text == "else")
            return std::nullopt;
        if (before == ";" || before == "{" || before == "}" || before == ":") {
            const bool pragma =
                at > 0 && tokens[at - 1].inDirective &&
                contains(source.substr(place, static_cast<std::size_t>(token.text.data() - source.data()) - place),
                         "unroll");
            return std::pair(pragma ? place : static_cast<std::size_t>(token.text.data() - source.data()), call + "; ");
        }
        // The body of an if or a loop that has no braces must stay one statement.
        if (before == ")" || before == "else" || before == "do")
            return std::pair(static_cast<std::size_t>(token.text.data() - source.data()),
                             "if (" + call + ", 0) {} else ");
        break;
    }
    return std::nullopt;
}

} // namespace

Result<InstrumentedSource> instrument(const Bundle& bundle, const Probe& probe)
{
    const auto probed = std::ranges::find(bundle.files, fs::path(probe.line.file), &SourceFile::path);
    if (probed == bundle.files.end() || bundle.program.form != ProgramForm::Source)
        return badInput(Message::tr("%1 is no source of this program.").with(probe.line.file));
    if (trimmed(probe.expression).empty() || contains(probe.expression, "\n"))
        return badInput(Message::tr("Give an expression to probe, on one line."));
    const CallGraph graph(bundle);
    InstrumentedSource result{{}, makePrelude(), graph.functionsReaching(probe.line)};
    const auto file = static_cast<std::size_t>(probed - bundle.files.begin());
    const auto statement = statementFor(probed->text, graph.tokensOf(file), probe);
    if (result.functions.empty() || !statement)
        return badInput(Message::tr("No statement of a function starts on line %1.").with(probe.line.line));
    std::erase_if(result.functions, [&graph](const std::string& name) { return graph.isMacro(name); });

    struct Edit {
        std::size_t length;
        std::string text;
    };
    std::map<std::pair<std::size_t, std::size_t>, Edit, std::greater<>> edits; // By file and offset, the last first.
    edits[{file, statement->first}] = {0, statement->second};
    for (const CallGraph::Mention& mention : graph.mentions()) {
        if (!result.functions.contains(std::string(graph.nameOf(mention))))
            continue;
        const std::vector<Token>& tokens = graph.tokensOf(mention.file);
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
