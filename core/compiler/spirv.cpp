#include "core/compiler/spirv.h"

#include "core/base/strings.h"

#include <spirv/unified1/spirv.hpp11>

#include <map>
#include <set>

namespace cldeck {
namespace {

constexpr std::size_t spirvHeaderSize = 20;

using spv::Op;

struct Instruction {
    std::string_view bytes;

    [[nodiscard]] std::size_t size() const { return bytes.size() / 4; }
    /// Word 0 holds the opcode. Returns 0 beyond the end.
    [[nodiscard]] std::uint32_t word(std::size_t index) const
    {
        return index < size() ? loadAs<std::uint32_t>(&bytes[4 * index]) : 0;
    }
    [[nodiscard]] Op op() const { return static_cast<Op>(word(0) & spv::OpCodeMask); }
    [[nodiscard]] std::string text(std::size_t index) const
    {
        const std::string_view rest = bytes.substr(std::min(4 * index, bytes.size()));
        return std::string(rest.substr(0, rest.find('\0')));
    }
};

/// Splits a module into instructions, and stops at the first incomplete one.
std::vector<Instruction> instructionsOf(std::string_view module)
{
    std::vector<Instruction> all;
    for (module.remove_prefix(std::min(spirvHeaderSize, module.size())); module.size() >= 4;) {
        const std::size_t size = std::size_t{4} * (Instruction{module}.word(0) >> spv::WordCountShift);
        if (size == 0 || size > module.size())
            break;
        all.push_back({module.substr(0, size)});
        module.remove_prefix(size);
    }
    return all;
}

/// Returns a parameter of this type, with an empty name. Integers have no sign in a kernel's SPIR-V.
Parameter typeOf(const Instruction& type, std::map<std::uint32_t, Parameter>& known)
{
    static const std::map<std::uint32_t, std::string> integers = {
        {8, "char"}, {16, "short"}, {32, "int"}, {64, "long"}};
    const Op op = type.op();
    if (op == Op::OpTypeInt && integers.contains(type.word(2)))
        return {{}, integers.at(type.word(2))};
    if (op == Op::OpTypeFloat)
        return {{}, type.word(2) == 16 ? "half" : type.word(2) == 32 ? "float" : "double"};
    if (op == Op::OpTypeVector)
        return {{}, known[type.word(2)].type + std::to_string(type.word(3))};
    if (op == Op::OpTypeImage && static_cast<spv::Dim>(type.word(3)) <= spv::Dim::Dim3D)
        return {{}, "image" + std::to_string(type.word(3) + 1) + (type.word(5) != 0 ? "d_array_t" : "d_t")};
    // A struct by value is a pointer too, into the storage of the function.
    static const std::map<spv::StorageClass, AddressSpace> spaces = {
        {spv::StorageClass::UniformConstant, AddressSpace::Constant},
        {spv::StorageClass::Workgroup, AddressSpace::Local},
        {spv::StorageClass::CrossWorkgroup, AddressSpace::Global}};
    if (const auto space = spaces.find(static_cast<spv::StorageClass>(type.word(2)));
        op == Op::OpTypePointer && space != spaces.end()) {
        const std::string& element = known[type.word(3)].type;
        return {{},
                (builtinLayout(element) ? element : "void") + "*",
                space->second,
                space->second == AddressSpace::Constant};
    }
    return {{}, op == Op::OpTypeSampler ? "sampler_t" : ""};
}

/// The translator can keep the types as they were written, in a string such as "kernel_arg_type.k.uint*,float,".
void restoreWrittenTypes(Kernel& kernel, std::string_view text)
{
    const std::string lead = "kernel_arg_type." + kernel.name + ".";
    const auto written =
        text.starts_with(lead) ? split(text.substr(lead.size()), ',') : std::vector<std::string_view>();
    for (std::size_t index = 0; index < std::min(written.size(), kernel.parameters.size()); ++index) {
        if (const Parameter parameter{{}, std::string(written[index])}; builtinLayout(parameter.elementType()))
            kernel.parameters[index].type = parameter.type;
    }
}

struct Block {
    std::string bytes;
    std::vector<std::uint32_t> successors;
};

std::vector<std::uint32_t> targetsOf(const Instruction& instruction, const std::set<std::uint32_t>& labels)
{
    if (instruction.op() == Op::OpBranch)
        return {instruction.word(1)};
    if (instruction.op() == Op::OpBranchConditional)
        return {instruction.word(3), instruction.word(2)};
    // A case's value takes one word or two.
    for (std::size_t step = 2; instruction.op() == Op::OpSwitch && step <= 3; ++step) {
        std::vector<std::uint32_t> targets;
        for (std::size_t index = 2; index < instruction.size(); index += step)
            targets.push_back(instruction.word(index));
        if ((instruction.size() - 3) % step == 0 &&
            std::ranges::all_of(targets, [&](auto id) { return labels.contains(id); }))
            return targets;
    }
    return {};
}

/// Joins the blocks in reverse post-order, followed by the unreachable ones.
std::string joinBlocks(std::map<std::uint32_t, Block> blocks, std::uint32_t entry)
{
    std::vector<std::uint32_t> finished;
    std::set<std::uint32_t> seen = {entry};
    for (std::vector<std::uint32_t> path = {entry}; !path.empty();) {
        const auto& next = blocks[path.back()].successors;
        if (const auto unseen = std::ranges::find_if(next, [&seen](auto id) { return seen.insert(id).second; });
            unseen != next.end()) {
            path.push_back(*unseen);
        } else {
            finished.push_back(path.back());
            path.pop_back();
        }
    }
    std::string bytes;
    for (auto id = finished.rbegin(); id != finished.rend(); ++id)
        bytes += std::exchange(blocks[*id].bytes, {});
    for (const auto& [id, block] : blocks)
        bytes += block.bytes;
    return bytes;
}

} // namespace

bool isSpirv(std::string_view bytes)
{
    return Instruction{bytes}.word(0) == spv::MagicNumber;
}

std::vector<Kernel> kernelsInSpirv(std::string_view module)
{
    std::map<std::uint32_t, Kernel> functions;
    std::map<std::uint32_t, Parameter> types;
    std::map<std::uint32_t, std::string> names;
    std::vector<std::string> strings;
    std::uint32_t function = 0;
    for (const Instruction& instruction : instructionsOf(module)) {
        const Op op = instruction.op();
        if (op == Op::OpEntryPoint) {
            functions[instruction.word(2)].name = instruction.text(3);
        } else if (op == Op::OpName) {
            names[instruction.word(1)] = instruction.text(2);
        } else if (op == Op::OpString) {
            strings.push_back(instruction.text(2));
        } else if (op >= Op::OpTypeVoid && op <= Op::OpTypePointer) {
            types[instruction.word(1)] = typeOf(instruction, types);
        } else if (op == Op::OpFunction) {
            function = instruction.word(2);
        } else if (op == Op::OpFunctionParameter && functions.contains(function)) {
            const std::string& name = names[instruction.word(2)];
            functions[function].parameters.emplace_back(types[instruction.word(1)]).name =
                isIdentifier(name) ? name : "";
        }
    }
    std::vector<Kernel> kernels;
    for (auto& [id, kernel] : functions) {
        for (const std::string& text : strings)
            restoreWrittenTypes(kernel, text);
        for (Parameter& parameter : kernel.parameters)
            parameter.layout = builtinLayout(parameter.elementType());
        kernels.push_back(std::move(kernel));
    }
    return kernels;
}

std::string withBlocksInOrder(std::string_view module)
{
    const auto all = instructionsOf(module);
    std::set<std::uint32_t> labels;
    for (const Instruction& instruction : all) {
        if (instruction.op() == Op::OpLabel)
            labels.insert(instruction.word(1));
    }
    std::string ordered(module.substr(0, spirvHeaderSize));
    std::map<std::uint32_t, Block> blocks;
    std::uint32_t entry = 0;
    Block* block = nullptr;
    for (const Instruction& instruction : all) {
        if (instruction.op() == Op::OpLabel) {
            entry = blocks.empty() ? instruction.word(1) : entry;
            block = &blocks[instruction.word(1)];
        } else if (instruction.op() == Op::OpFunctionEnd && block != nullptr) {
            ordered += joinBlocks(std::exchange(blocks, {}), entry);
            block = nullptr;
        }
        (block != nullptr ? block->bytes : ordered) += instruction.bytes;
        if (block != nullptr && block->successors.empty())
            block->successors = targetsOf(instruction, labels);
    }
    return ordered;
}

} // namespace cldeck
