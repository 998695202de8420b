// The signatures of a trace's kernels: as the driver told them, or else as they were found in the source.
#include "core/trace/format/trace.h"

namespace cldeck::trace {
namespace {

void takeParameters(Kernel& signature, const std::map<std::string, Bytes>& described)
{
    const auto found = described.find(signature.name);
    if (found == described.end())
        return;
    // Numbers are read eight bytes at a time.
    const Bytes padded = found->second + Bytes(sizeof(std::uint64_t), '\0');
    if (Kernel parsed = readSignature(Fields({padded.data(), found->second.size()}));
        parsed.parameters.size() == signature.parameters.size())
        std::ranges::move(parsed.parameters, signature.parameters.begin());
}

} // namespace

void Trace::noteSignature(Fields fields, const HandleSpace& handles)
{
    const ObjectIndex object = handles.find(fields.number());
    if (object == none || m_objects[object].kind != ObjectKind::Kernel)
        return;
    Fields first = fields;
    const std::string name(first.blob());
    const CallIndex build = buildOf(object);
    const bool isBare = first.number() > 0 && first.blob().empty() && first.blob().empty() && build != none;
    const auto described = isBare ? m_parameters.find(m_calls[build].enter) : m_parameters.end();
    // Equal kernels share a signature. Until a bare one is described, only its build tells what it is equal to.
    Bytes key(fields.rest());
    if (described != m_parameters.end())
        key += described->second[name];
    else if (isBare)
        key += std::to_string(build);
    const auto [known, isNew] = m_signatureByBytes.try_emplace(key, m_signatures.size());
    m_objects[object].detail = known->second;
    if (!isNew)
        return;
    Kernel& signature = m_signatures.emplace_back(readSignature(fields), none).first;
    if (described != m_parameters.end())
        takeParameters(signature, described->second);
    else if (isBare)
        m_undescribed.emplace(build, known->second);
}

/// The record is read before all calls, unless the trace is being followed while it grows.
void Trace::noteParameters(Fields fields)
{
    const std::uint64_t build = fields.number();
    auto& described = m_parameters[build];
    while (!fields.rest().empty()) {
        const std::string_view kernel = fields.blob();
        described[std::string(Fields(kernel).blob())] = kernel;
    }
    std::erase_if(m_undescribed, [&](const auto& waiting) {
        const bool isMeant = m_calls[waiting.first].enter == build;
        if (isMeant)
            takeParameters(m_signatures[waiting.second].first, described);
        return isMeant;
    });
}

CallIndex Trace::buildOf(ObjectIndex kernel) const
{
    const auto found = m_builds.find(kernel);
    return found != m_builds.end() && kernel != none ? found->second : none;
}

std::vector<CallIndex> Trace::undescribedBuilds() const
{
    std::vector<CallIndex> builds;
    for (auto next = m_undescribed.begin(); next != m_undescribed.end(); next = m_undescribed.upper_bound(next->first))
        builds.push_back(next->first);
    return builds;
}

} // namespace cldeck::trace
