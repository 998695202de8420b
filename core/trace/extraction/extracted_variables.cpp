// The variables that views of memory become. extracted_contents.cpp fills them.
#include "core/api/memory_names.h"
#include "core/base/lookup.h"
#include "core/base/units.h"
#include "core/trace/extraction/extracted_memory.h"

#include <CL/cl.h>

namespace cldeck {

void ExtractedMemory::declare(MemoryView view, const std::string& name, const std::optional<Layout>& layout)
{
    if (m_views.contains(view))
        return;
    const Memory& memory = memoryOf(view);
    std::uint64_t size = memory.size - view.skipped;
    // A memory pool's sizes need not be whole numbers of elements.
    if (layout && layout->denseScalar() && size > layout->size && view.skipped == 0 && !memory.isView)
        size += (layout->size - (size % layout->size)) % layout->size;
    m_views[view] = {.name = name,
                     .layout = layout && layout->size > 0 && size % layout->size == 0 ? *layout
                                                                                      : vectorLayout(Scalar::UChar, 1),
                     .size = size};
    m_order.push_back(view);
    // A kernel may well access the bytes before its pointer.
    if (view.skipped != 0)
        declare({view.memory}, name + "_whole", layout);
}

Result<> ExtractedMemory::addVariables()
{
    const auto startOf = [this](MemoryView view) {
        return std::pair(memoryOf(view).root, memoryOf(view).offset + view.skipped);
    };
    std::vector<MemoryView> sorted = m_order;
    std::ranges::sort(sorted, {}, startOf);
    for (const MemoryView one : sorted) {
        const auto [root, start] = startOf(one);
        if (m_regions.empty() || m_regions.back().root != root || m_regions.back().end <= start)
            m_regions.push_back({root, start, start});
        View& view = m_views[one];
        view.region = m_regions.size() - 1;
        view.offset = start - m_regions.back().start;
        m_regions.back().end = std::max(m_regions.back().end, start + view.size);
        constexpr std::uint64_t limit = 4096 * mebibyte;
        if (view.size > limit || m_regions.back().end - m_regions.back().start > limit || start + view.size < start)
            return badInput(Message::tr("The data is larger than the limit of %1.").with(formatBytes(limit)));
    }
    for (const MemoryView view : m_order)
        m_regions[m_views[view].region].views.push_back(view);
    for (const MemoryView view : m_order) {
        if (Region& region = m_regions[m_views[view].region]; region.owner.empty())
            CLDECK_CHECK(addVariablesOf(region));
    }
    return {};
}

std::uint64_t ExtractedMemory::accessOf(MemoryView view) const
{
    return memoryOf(view).flags & (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY);
}

void ExtractedMemory::keepAccess(MemoryView view, Variable& variable) const
{
    if (const std::uint64_t access = accessOf(view); access != 0)
        variable.options["access"] = enumName(names::memoryAccess, static_cast<std::int64_t>(access));
}

Result<> ExtractedMemory::addVariablesOf(Region& region)
{
    Project& project = m_draft.project;
    const std::uint64_t size = region.end - region.start;
    // A sub-buffer cannot allow more than its parent does.
    const auto whole = std::ranges::find_if(region.views, [&](MemoryView view) {
        const auto isAlike = [&](MemoryView other) { return accessOf(other) == accessOf(view); };
        return m_views[view].size == size && (accessOf(view) == 0 || std::ranges::all_of(region.views, isAlike));
    });
    View invented{m_views[region.views.front()].name + "_whole", m_views[region.views.front()].layout};
    View& owner = whole != region.views.end() ? m_views[*whole] : invented;
    // A sub-buffer's offset counts its parent's elements.
    if (size % owner.layout.size != 0 || std::ranges::any_of(region.views, [&](MemoryView view) {
            return m_views[view].offset % owner.layout.size != 0;
        }))
        owner.layout = vectorLayout(Scalar::UChar, 1);
    region.owner = owner.name = m_draft.claimName(owner.name);

    Variable variable{owner.name, owner.layout.name, std::to_string(size / owner.layout.size)};
    // A plain buffer runs on more devices, so use SVM only if a pointer leads into the middle of the memory.
    if (std::ranges::any_of(region.views, [](MemoryView view) { return view.skipped != 0; }))
        variable.kind = MemoryKind::Svm;
    if (const Memory& memory = memoryOf(region.views.front()); !memory.image.empty())
        CLDECK_CHECK(describeImage(memory, variable, owner.layout));
    if (whole != region.views.end())
        keepAccess(*whole, variable);
    project.variables.push_back(std::move(variable));

    for (const MemoryView one : region.views) {
        View& view = m_views[one];
        if (&view == &owner)
            continue;
        view.name = m_draft.claimName(view.name);
        project.variables.push_back(
            {.name = view.name,
             .type = view.layout.name,
             .count = std::to_string(view.size / view.layout.size),
             .kind = MemoryKind::SubBuffer,
             .options = {{"parent", owner.name}, {"offset", std::to_string(view.offset / owner.layout.size)}}});
        keepAccess(one, project.variables.back());
    }
    return {};
}

Result<> ExtractedMemory::describeImage(const Memory& memory, Variable& variable, Layout& layout) const
{
    const std::uint64_t type = typeOfImage(m_ledger.trace(), memory);
    const auto nameIn = [](NameTable table, std::uint64_t value) {
        return enumName(table, static_cast<std::int64_t>(value));
    };
    variable = {.name = variable.name,
                .type = {},
                .kind = MemoryKind::Image,
                .options = {{"image", nameIn(names::imageTypes, type)},
                            {"order", nameIn(names::channelOrders, memory.image[3])},
                            {"channel", nameIn(names::channelTypes, memory.image[4])}}};
    const auto pixel = pixelLayout(memory.image);
    if (!pixel || findNamed(names::imageTypes, variable.options["image"]) == nullptr ||
        findNamed(names::channelOrders, variable.options["order"]) == nullptr)
        return badInput(Message::tr("The image %1 has a format that a project cannot hold.").with(variable.name));
    layout = *pixel;
    for (std::size_t axis = 0; axis < imageDimensions(variable.options["image"]); ++axis)
        variable.shape.push_back(std::to_string(memory.image[axis]));
    if (memory.isView)
        m_draft.remark(
            Message::tr("The image %1 shared its bytes with other memory. Here it has its own.").with(variable.name));
    return {};
}

} // namespace cldeck
