#include "core/export/export.h"

#include "core/api/memory_names.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/export/export_syntax.h"
#include "core/formats/json_reader.h"
#include "core/model/host_data.h"
#include "core/project/output_rule.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace cldeck {
namespace {

using fmt::arg;

class ProgramWriter {
public:
    ProgramWriter(const RunPlan& plan, const Build& build, const HostSyntax& syntax)
        : m_plan(plan), m_build(build), m_syntax(syntax)
    {
    }

    /// Names come from the user, so only their letters and digits get into code and file names.
    [[nodiscard]] std::string nameOf(std::uint64_t buffer) const
    {
        const std::string& name = m_plan.buffers[buffer].name;
        return isIdentifier(name) ? name : "variable_" + std::to_string(buffer);
    }

    /// The program's file names, one for each translation unit.
    [[nodiscard]] std::vector<std::string> programFiles() const
    {
        const ProgramText& program = m_build.bundle.program;
        std::vector<std::string> files = {std::array{"program.cl", "program.bc", "program.spv", "program.clbin"}.at(
            static_cast<std::size_t>(program.form))};
        while (files.size() < program.units.size())
            files.push_back(fmt::format("unit{}.cl", files.size()));
        return files;
    }

    std::string write()
    {
        // A host program for OpenCL 2.1 does not start on an older driver, so 2.1 is targeted only if needed.
        const bool recent = m_plan.deviceQueue || m_build.bundle.program.form == ProgramForm::SpirV ||
                            std::ranges::any_of(m_plan.buffers, [](const BufferPlan& buffer) {
                                return buffer.memory.kind == MemoryKind::Pipe;
                            });
        m_text = replaced(m_syntax.start, "@VERSION@", recent ? "210" : "120");
        writeProgram();
        if (m_plan.deviceQueue)
            line(m_syntax.deviceQueue);
        for (std::uint64_t buffer = 0; buffer < m_plan.buffers.size(); ++buffer)
            declare(buffer);
        m_text += '\n';
        for (const StepPlan& step : m_plan.steps)
            std::visit([this](const auto& kind) { writeStep(kind); }, step);
        m_text += '\n';
        for (std::uint64_t index = 0; index < m_plan.buffers.size(); ++index) {
            if (m_plan.buffers[index].size() > 0)
                line(m_syntax.save, arg("name", nameOf(index)), arg("id", idOf(index)));
        }
        return m_text + m_syntax.end;
    }

private:
    /// The buffer's identifier in the host program. The suffix keeps it from being a keyword or a helper's name.
    [[nodiscard]] std::string idOf(std::uint64_t buffer) const { return nameOf(buffer) + "_mem"; }

    template <typename Items>
    [[nodiscard]] std::string list(const Items& items) const
    {
        return fmt::format(fmt::runtime(m_syntax.list), arg("items", fmt::to_string(fmt::join(items, ", "))));
    }

    [[nodiscard]] std::string byteList(const Bytes& bytes) const
    {
        return list(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
    }

    template <typename... Arguments>
    void line(const char* pattern, const Arguments&... arguments)
    {
        m_text += std::string(4 * m_depth, ' ') + fmt::format(fmt::runtime(pattern), arguments...) + '\n';
    }

    static std::string shortName(NameTable table, std::uint64_t value, std::string_view prefix)
    {
        return enumName(table, static_cast<std::int64_t>(value)).substr(prefix.size());
    }

    void writeProgram()
    {
        const ProgramForm form = m_build.bundle.program.form;
        const auto index = static_cast<std::size_t>(form);
        const Bundle& bundle = m_build.bundle;
        std::string options = std::array{"-I . ", "-x spir -spir-std=1.2 ", "", ""}.at(index);
        // The bundler adds a define when an #include names a macro. Such a header stays where it is.
        if (form == ProgramForm::Source && bundle.program.options != bundle.options.rest) {
            for (const std::string& folder : bundle.program.folders)
                options += "-I " + quotedIfNeeded(folder) + " ";
        }
        options += bundle.options.rest;
        // JSON's strings are valid in both languages.
        std::vector<std::string> files = programFiles();
        std::ranges::transform(files, files.begin(), [](const std::string& file) { return inlineJson(file); });
        line(m_syntax.program.at(std::array<std::size_t, 4>{0, 1, 2, 1}.at(index)), arg("files", list(files)),
             arg("file", files.front()), arg("options", inlineJson(std::string(trimmed(options)))));
    }

    void declare(std::uint64_t index)
    {
        const BufferPlan& buffer = m_plan.buffers[index];
        const MemoryPlan& memory = buffer.memory;
        std::string type = enumName(names::imageTypes, memory.imageType);
        std::ranges::transform(type, type.begin(),
                               [](char c) { return isLetter(c) ? static_cast<char>(c & ~0x20) : c; });
        // Shared virtual memory becomes a plain buffer, and host-memory flags are dropped.
        const std::uint64_t access = memory.flags & 7U;
        const char* pattern = std::array{m_syntax.buffer,    m_syntax.image,  m_syntax.sampler,
                                         m_syntax.subBuffer, m_syntax.buffer, m_syntax.pipe}
                                  .at(static_cast<std::size_t>(memory.kind));
        line(pattern, arg("id", idOf(index)), arg("name", nameOf(index)),
             arg("access", replaced(enumName(names::memoryAccess, static_cast<std::int64_t>(access)), "CL_MEM_", "")),
             arg("parent", idOf(memory.parent)), arg("offset", memory.offset), arg("size", buffer.size()),
             arg("shape", list(buffer.shape)), arg("order", shortName(names::channelOrders, memory.order, "CL_")),
             arg("channel", shortName(names::channelTypes, memory.channelType, "CL_")),
             arg("normalized", memory.normalized), arg("type", type), arg("packet", buffer.layout.size),
             arg("packets", memory.packets),
             arg("addressing", replaced(enumName(names::addressingModes, memory.addressing), "CL_ADDRESS_", "")),
             arg("filter", replaced(enumName(names::filterModes, memory.filter), "CL_FILTER_", "")));
    }

    [[nodiscard]] std::string argumentText(const ArgumentPlan& argument, const Parameter& parameter) const
    {
        if (argument.kind == ArgumentPlan::Kind::Buffer || argument.kind == ArgumentPlan::Kind::Null)
            return argument.kind == ArgumentPlan::Kind::Buffer ? idOf(argument.number) : m_syntax.null;
        if (argument.kind == ArgumentPlan::Kind::DeviceQueue)
            return "device_queue";
        if (argument.kind == ArgumentPlan::Kind::Local)
            return fmt::format(fmt::runtime(m_syntax.local), arg("size", argument.number));
        // A value is written as a number where both languages have a literal for it, and otherwise as raw bytes.
        const auto scalar = parameter.layout && parameter.layout->components.size() == 1
                                ? parameter.layout->denseScalar()
                                : std::nullopt;
        if (scalar && scalar != Scalar::Half) {
            if (const Number value = loadScalar(*scalar, argument.value.data()); std::abs(toDouble(value)) < 0x1p62)
                return fmt::format(fmt::runtime(m_syntax.scalar), arg("type", scalarName(*scalar)),
                                   arg("value", formatNumber(value)));
        }
        return fmt::format(fmt::runtime(m_syntax.bytes), arg("size", argument.value.size()),
                           arg("bytes", byteList(argument.value)));
    }

    void writeStep(const PlannedLaunch& step)
    {
        const LaunchPlan& launch = m_plan.launches[step.launch];
        std::vector<std::string> arguments = {inlineJson(launch.kernel), list(launch.global), list(launch.local),
                                              list(launch.offset)};
        for (std::size_t index = 0; index < launch.arguments.size(); ++index)
            arguments.push_back(
                argumentText(launch.arguments[index], findNamed(m_build.kernels, launch.kernel)->parameters[index]));
        line(m_syntax.launch, arg("arguments", join(arguments, ", ")));
    }

    void writeStep(const PlannedCopy& copy)
    {
        const BufferPlan& source = m_plan.buffers[copy.source];
        const bool image = source.memory.kind == MemoryKind::Image ||
                           m_plan.buffers[copy.destination].memory.kind == MemoryKind::Image;
        const char* whole = image ? m_syntax.copyImage : m_syntax.copy;
        const auto [from, to, bytes, rows, fromPitch, toPitch] = copy.part.value_or(CopyPart());
        line(copy.part ? m_syntax.copyPart : whole, arg("part", list(Sizes{from, to, bytes, rows, fromPitch, toPitch})),
             arg("first", idOf(copy.source)), arg("second", idOf(copy.destination)), arg("size", source.size()));
    }

    void writeStep(const PlannedFill& fill)
    {
        line(m_syntax.fill, arg("first", idOf(fill.buffer)), arg("size", m_plan.buffers[fill.buffer].size()),
             arg("element", byteList(fill.element)));
    }

    void writeStep(const PlannedSwap& swap)
    {
        line(m_syntax.swap, arg("first", idOf(swap.buffer)), arg("second", idOf(swap.other)));
    }

    void writeStep(const PlannedLoop& loop)
    {
        line(m_syntax.loop, arg("depth", m_depth), arg("iterations", loop.iterations));
        ++m_depth;
    }

    void writeStep(LoopEnd /*end*/)
    {
        // A closing brace is indented like the loop's head, and a closing statement like its body.
        m_text += std::string(4 * (m_depth - (*m_syntax.endLoop == '}' ? 1 : 0)), ' ') + m_syntax.endLoop + '\n';
        --m_depth;
    }

    const RunPlan& m_plan;
    const Build& m_build;
    const HostSyntax& m_syntax;
    std::string m_text;
    std::size_t m_depth = 1;
};

} // namespace

Result<std::vector<std::string>> exportProgram(RunPlan plan, const Build& build, HostLanguage language,
                                               const fs::path& folder, bool force)
{
    const ProgramText& program = build.bundle.program;
    const HostSyntax& syntax = syntaxOf(language);
    ProgramWriter writer(plan, build, syntax);
    const std::string text = writer.write();
    CLDECK_TRY(const HostData data, HostData::create(plan));

    ExportedFiles files = {{syntax.file, text}};
    for (const std::string& file : writer.programFiles())
        files.emplace_back(file, program.units[files.size() - 1]);
    if (syntax.buildFile != nullptr)
        files.emplace_back(syntax.buildFile, syntax.buildText);
    for (const Header& header : program.headers)
        files.emplace_back(header.name, header.text);
    for (std::uint64_t buffer = 0; buffer < plan.buffers.size(); ++buffer) {
        if (plan.buffers[buffer].ownsBytes())
            files.emplace_back(writer.nameOf(buffer) + ".bin", data.initial(buffer));
    }
    return writeExport(folder, files, force);
}

} // namespace cldeck
