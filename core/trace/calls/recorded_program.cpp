#include "core/trace/calls/recorded_program.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/trace/format/call_fields.h"
#include "core/trace/format/call_values.h"
#include "core/trace/format/include_lines.h"

namespace cldeck {

namespace {

using trace::CallIndex;
using trace::none;

/// The call that made the program with this handle, or `none`.
CallIndex creatorOfProgram(const trace::Trace& trace, CallIndex call, std::uint64_t handle)
{
    const trace::ObjectIndex program = trace.processOf(call).handles.find(handle, call);
    return program != none && trace.objects()[program].kind == trace::ObjectKind::Program
               ? trace.objects()[program].created
               : none;
}

std::optional<RecordedUnit> sourceGivenTo(const trace::Trace& trace, CallIndex creator)
{
    if (creator == none || trace.calls()[creator].function != FunctionId::clCreateProgramWithSource)
        return std::nullopt;
    const trace::CallValues values(trace, creator);
    std::string source;
    for (const std::string_view part : values["strings"].blobs)
        source += part.substr(0, part.find('\0'));
    RecordedUnit unit{std::string(trace::stableSource(source)), trace::fingerprintOf(source)};
    for (trace::Record note : trace.notesOf(creator)) {
        if (note.is(trace::Code::Substitute))
            unit.source = note.fields.blob();
        if (const std::string_view own = note.is(trace::Code::Override) ? note.fields.blob() : ""; !own.empty())
            unit.fingerprint = own;
    }
    return unit;
}

/// Returns false if some part of the program has no source.
bool gatherUnits(const trace::Trace& trace, CallIndex build, std::vector<RecordedUnit>& units, int depth)
{
    if (build == none || depth > 16 || units.size() > 1024)
        return false;
    const trace::CallValues values(trace, build);
    if (trace.calls()[build].function == FunctionId::clLinkProgram) {
        return std::ranges::all_of(values["input_programs"].numbers, [&](std::uint64_t handle) {
            return gatherUnits(trace, lastBuildOf(trace, trace.processOf(build).handles.find(handle, build), build),
                               units, depth + 1);
        });
    }
    auto unit = sourceGivenTo(trace, creatorOfProgram(trace, build, values["program"].number()));
    if (!unit)
        return false;
    unit->options = validUtf8(values["options"].blob());
    if (trace.calls()[build].function == FunctionId::clCompileProgram) {
        const auto& names = values["header_include_names"].blobs;
        const auto& handles = values["input_headers"].numbers;
        for (std::size_t index = 0; index < std::min(names.size(), handles.size()); ++index) {
            if (const auto header = sourceGivenTo(trace, creatorOfProgram(trace, build, handles[index])))
                unit->headers.push_back({std::string(names[index]), {}, header->source});
        }
    }
    for (trace::Record note : trace.notesOf(build)) {
        if (note.is(trace::Code::Include))
            unit->headers.push_back({std::string(note.fields.blob()), std::string(note.fields.blob()),
                                     std::string(note.fields.blob()), std::string(note.fields.blob())});
    }
    units.push_back(std::move(*unit));
    return true;
}

bool isSpecialised(const trace::Trace& trace, CallIndex creator, CallIndex build)
{
    for (CallIndex call = creator; call < build; ++call) {
        if (trace.calls()[call].function == FunctionId::clSetProgramSpecializationConstant &&
            creatorOfProgram(trace, call, trace::CallFields(trace, call).at(0)) == creator)
            return true;
    }
    return false;
}

/// Adds a unit to a program, with its headers under flat names.
class HeaderFlattener {
public:
    HeaderFlattener(const RecordedUnit& unit, ProgramText& text) : m_unit(unit), m_text(text) {}

    void add()
    {
        for (const IncludedFile& header : m_unit.headers) {
            if (findNamed(m_text.headers, flatName(header)) == nullptr)
                m_text.headers.push_back({flatName(header), flattened(header.text, header.path)});
        }
        m_text.units.push_back(flattened(m_unit.source, {}));
        m_text.options = m_unit.options;
    }

private:
    /// A file that several #includes name is listed for each, and must stay one file for `#pragma once`.
    [[nodiscard]] std::string flatName(const IncludedFile& header) const
    {
        const auto first = std::ranges::find_if(m_unit.headers, [&](const IncludedFile& other) {
            return &other == &header || (!header.path.empty() && other.path == header.path);
        });
        return "header-" + std::to_string(m_text.units.size()) + "-" + std::to_string(first - m_unit.headers.begin()) +
               ".h";
    }

    /// Only the compiler knows which of several files a macro names. So each gets a header of its own name, which
    /// leads to the flat one.
    bool forwardAlternatives(std::string_view macro)
    {
        bool hasAny = false;
        for (const IncludedFile& header : m_unit.headers) {
            if (header.macro != macro)
                continue;
            const Header forwarding{header.name, "#include <" + flatName(header) + ">\n"};
            const Header* known = findNamed(m_text.headers, header.name);
            if (!staysInFolder(header.name) || (known != nullptr && *known != forwarding))
                return false;
            if (known == nullptr)
                m_text.headers.push_back(forwarding);
            hasAny = true;
        }
        return hasAny;
    }

    std::string flattened(std::string_view file, const std::string& path)
    {
        std::string lines;
        for (const std::string_view line : split(file, '\n')) {
            const char* copied = line.data();
            const auto replace = [&](std::string_view operand, const std::string& name) {
                lines.append(copied, operand.data()).append('"' + name + '"');
                copied = operand.data() + operand.size();
            };
            const std::string_view included = trace::includeOperand(line);
            for (const std::string_view operand :
                 included.empty() ? trace::testedIncludes(line) : std::vector{included}) {
                if (operand.data() < copied)
                    continue;
                if (const IncludedFile* header = headerFor(m_unit, path, operand))
                    replace(operand, flatName(*header));
                else if (!operand.empty() && !forwardAlternatives(operand) && !included.empty())
                    replace(operand, "unrecorded.h"); // A file of this machine is not the one that the driver read.
            }
            lines.append(copied, line.data() + line.size()).push_back('\n');
        }
        return lines;
    }

    const RecordedUnit& m_unit;
    ProgramText& m_text;
};

} // namespace

CallIndex lastBuildOf(const trace::Trace& trace, trace::ObjectIndex program, CallIndex before)
{
    if (program == none)
        return none;
    const trace::Object& made = trace.objects()[program];
    for (CallIndex call = before; call-- > made.created;) {
        const trace::Call& entry = trace.calls()[call];
        if (isBuild(entry.function) && entry.status == 0 &&
            (call == made.created ||
             (entry.function != FunctionId::clLinkProgram &&
              creatorOfProgram(trace, call, trace::CallFields(trace, call).at(0)) == made.created)))
            return call;
    }
    return none;
}

RecordedProgram programOfBuild(const trace::Trace& trace, CallIndex build, std::uint64_t device)
{
    const trace::CallValues values(trace, build);
    RecordedProgram program{.options = validUtf8(values["options"].blob())};
    if (gatherUnits(trace, build, program.units, 0) && !program.units.empty())
        return program;
    program.units.clear();
    program.form = ProgramForm::DeviceBinary;

    const CallIndex creator = trace.calls()[build].function == FunctionId::clLinkProgram
                                  ? none
                                  : creatorOfProgram(trace, build, values["program"].number());
    const FunctionId how = creator != none ? trace.calls()[creator].function : FunctionId::clLinkProgram;
    if (how == FunctionId::clCreateProgramWithBinary) {
        const trace::CallValues given(trace, creator);
        const auto& devices = given["device_list"].numbers;
        const auto index = static_cast<std::size_t>(std::ranges::find(devices, device) - devices.begin());
        program.binary =
            index < given["binaries"].blobs.size() ? given["binaries"].blobs[index] : given["binaries"].blob();
        program.form = contains(program.options, "-x spir") ? ProgramForm::Spir : program.form;
        program.loadedAsBinary = true;
    } else if (createsFromIl(how) && !isSpecialised(trace, creator, build)) {
        program.binary = trace::CallValues(trace, creator)["il"].blob();
        program.form = ProgramForm::SpirV;
    } else {
        for (trace::Record note : trace.notesOf(build)) {
            if (note.is(trace::Code::Binary) && (note.fields.number() == device || program.binary.empty()))
                program.binary = note.fields.blob();
        }
        program.options.clear();
    }
    return program;
}

std::vector<std::string> fetchedBinariesOf(const trace::Trace& trace, CallIndex build)
{
    const auto creatorAt = [&trace](CallIndex call) {
        return trace.calls()[call].function == FunctionId::clLinkProgram
                   ? call
                   : creatorOfProgram(trace, call, trace::CallFields(trace, call).at(0));
    };
    std::vector<std::string> fingerprints;
    for (CallIndex call = build; call < trace.calls().size(); ++call) {
        if (trace.calls()[call].function != FunctionId::clGetProgramInfo || creatorAt(call) != creatorAt(build))
            continue;
        for (trace::Record note : trace.notesOf(call)) {
            if (note.is(trace::Code::Binary) && note.fields.number() != 0)
                fingerprints.push_back(trace::fingerprintOf(note.fields.blob()));
        }
    }
    return fingerprints;
}

const IncludedFile* headerFor(const RecordedUnit& unit, const std::string& includer, std::string_view operand)
{
    const std::string_view name = trace::literalName(operand);
    if (name.empty()) {
        const auto found = std::ranges::find(unit.headers, operand, &IncludedFile::macro);
        return !operand.empty() && std::ranges::count(unit.headers, operand, &IncludedFile::macro) == 1 ? &*found
                                                                                                        : nullptr;
    }
    return findIncluded(unit.headers, includer, name);
}

ProgramText textOfBuild(const trace::Trace& trace, CallIndex build)
{
    ProgramText text;
    for (const RecordedUnit& unit : build != none ? programOfBuild(trace, build).units : std::vector<RecordedUnit>())
        HeaderFlattener(unit, text).add();
    return text;
}

} // namespace cldeck
