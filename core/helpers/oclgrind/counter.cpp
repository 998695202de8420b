#include "core/helpers/oclgrind/counter.h"

namespace cldeck::sim {
namespace {

constexpr std::uint32_t neighbours = 32;
constexpr std::uint64_t sectorSize = 32;
constexpr std::uint64_t banks = 32;
constexpr std::size_t iterationLimit = 4096; // Later iterations of a loop count, but not towards the ratios.

/// How many components of the vector this user picks. Nothing if it takes the vector as a whole.
std::optional<std::uint64_t> componentsPickedBy(const llvm::User& user, const llvm::Value& vector)
{
    if (llvm::isa<llvm::ExtractElementInst>(user))
        return 1;
    const auto* shuffle = llvm::dyn_cast<llvm::ShuffleVectorInst>(&user);
    if (shuffle == nullptr)
        return std::nullopt;
    const bool isAlone = llvm::isa<llvm::UndefValue>(shuffle->getOperand(1));
    return llvm::count_if(shuffle->getShuffleMask(), [&](int lane) {
        return lane >= 0 && (isAlone || shuffle->getOperand(std::cmp_less(lane, lanesOf(vector)) ? 0 : 1) == &vector);
    });
}

/// Clang loads a whole vector where the source reads only some of its components, and pads three to four.
std::uint64_t bytesAskedFor(const llvm::Instruction* instruction, std::uint64_t accessed)
{
    if (const auto* store = llvm::dyn_cast_or_null<llvm::StoreInst>(instruction)) {
        const auto* constant = llvm::dyn_cast<llvm::ConstantVector>(store->getValueOperand());
        const bool isPadded =
            constant != nullptr && lanesOf(*constant) == 4 && llvm::isa<llvm::UndefValue>(constant->getOperand(3));
        return isPadded ? accessed / 4 * 3 : accessed;
    }
    if (!llvm::isa_and_nonnull<llvm::LoadInst>(instruction) || lanesOf(*instruction) == 1 || instruction->use_empty())
        return accessed;
    // Oclgrind turns a shuffle that is stored to components into one extraction for each.
    auto components = static_cast<std::uint64_t>(llvm::count_if(
        instruction->users(), [](const llvm::User* user) { return llvm::isa<llvm::ExtractElementInst>(user); }));
    for (const llvm::User* user : instruction->users())
        components = std::max(components, componentsPickedBy(*user, *instruction).value_or(accessed));
    return std::min(accessed, components * instruction->getType()->getScalarSizeInBits() / 8);
}

} // namespace

void Counter::executed(const WorkItem& item, const llvm::Instruction& instruction, const TypedValue&)
{
    const Facts& facts = m_launch.code().factsOf(&instruction);
    m_counts[facts.site].operations += facts.operations;
    m_counts[facts.site].flops += facts.flops;
    m_counts[facts.site].atomics += facts.isAtomic ? 1U : 0U;
    if (facts.order >= m_runs.size())
        m_runs.resize(facts.order + 1);
    m_counts[facts.site].executions = std::max(m_counts[facts.site].executions, ++m_runs[facts.order]);
    if (const auto* branch = llvm::dyn_cast<llvm::BranchInst>(&instruction);
        branch != nullptr && branch->isConditional()) {
        add(item, RequestKind::Branch, {item.getOperand(branch->getCondition()).getUInt(), 0});
    } else if (const auto* choice = llvm::dyn_cast<llvm::SwitchInst>(&instruction)) {
        const std::int64_t value = item.getOperand(choice->getCondition()).getSInt();
        const llvm::BasicBlock* way = choice->getDefaultDest();
        for (const auto& label : choice->cases())
            way = label.getCaseValue()->getSExtValue() == value ? label.getCaseSuccessor() : way;
        add(item, RequestKind::Branch, {m_launch.code().factsOf(&way->front()).order, 0});
    }
}

void Counter::accessed(const Access& access)
{
    const bool local = access.memory.getAddressSpace() == oclgrind::AddrSpaceLocal;
    if (access.memory.getAddressSpace() == oclgrind::AddrSpacePrivate ||
        !access.memory.isAddressValid(access.address, access.size) || access.size == 0)
        return;
    const llvm::Instruction* instruction = access.item != nullptr
                                               ? access.item->getCurrentInstruction()
                                               : m_launch.invocation().getCurrentWorkGroup()->getCurrentBarrier();
    if (access.item != nullptr && builtinCalledBy(*instruction) == "printf") // It reads its format.
        return;
    LineCounts& counts = m_counts[m_launch.code().factsOf(instruction).site];
    (local ? counts.localBytes : counts.globalBytes) += bytesAskedFor(instruction, access.size);
    const bool reads = access.use == AccessUse::Read;
    // Skip images: a texture is not laid out in rows, and Oclgrind reads it in pieces.
    if (access.item != nullptr && builtinCalledBy(*instruction).find("_image") == std::string_view::npos)
        add(*access.item,
            local ? (reads ? RequestKind::LocalRead : RequestKind::LocalWrite)
                  : (reads ? RequestKind::GlobalRead : RequestKind::GlobalWrite),
            {access.address, access.address + access.size});
}

void Counter::add(const WorkItem& item, RequestKind kind, AddressRange range)
{
    if (const std::uint32_t neighbourhood = m_launch.numberOf(item) / neighbours;
        std::exchange(m_neighbourhood, neighbourhood) != neighbourhood)
        settle();
    const Facts& facts = m_launch.code().factsOf(item.getCurrentInstruction());
    Requests& requests =
        m_requests
            .try_emplace((std::uint64_t{facts.order} * 8) + static_cast<unsigned>(kind), Requests{kind, facts.site})
            .first->second;
    if (std::exchange(requests.item, &item) != &item)
        requests.iteration = 0;
    if (requests.iteration == iterationLimit)
        return;
    if (requests.iteration == requests.iterations.size())
        requests.iterations.emplace_back().reserve(neighbours);
    requests.iterations[requests.iteration++].push_back(range);
}

void Counter::settle()
{
    for (auto& [key, requests] : m_requests) {
        LineCounts& counts = m_counts[requests.site];
        for (std::vector<AddressRange>& request : requests.iterations) {
            std::ranges::sort(request);
            if (requests.kind == RequestKind::Branch) {
                ++counts.branches;
                counts.divergentBranches += request.front() != request.back() ? 1U : 0U;
            } else if (requests.kind <= RequestKind::GlobalWrite) {
                counts.addGlobalRequest(request, sectorSize);
            } else {
                counts.addLocalRequest(request, banks);
            }
        }
    }
    m_requests.clear();
}

void Counter::finished()
{
    settle();
    m_launch.update([this](Outcome& outcome) {
        outcome.counts.resize(m_counts.size());
        for (std::size_t site = 0; site < m_counts.size(); ++site)
            outcome.counts[site] += m_counts[site];
    });
}

} // namespace cldeck::sim
