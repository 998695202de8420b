#include "core/data/verdict.h"

#include <array>
#include <cmath>

namespace cldeck {
namespace {

/// Replaces each NaN with the other side's value.
Bytes withoutNans(const Layout& layout, Bytes bytes, std::string_view other)
{
    for (const Component& component : layout.components) {
        visitScalar(component.scalar, [&]<typename T>(T) {
            for (std::uint64_t at = component.offset; at + sizeof(T) <= bytes.size(); at += layout.size) {
                if (std::isnan(static_cast<double>(loadAs<T>(&bytes[at]))))
                    other.copy(&bytes[at], sizeof(T), at);
            }
        });
    }
    return bytes;
}

} // namespace

std::string_view agreementName(Agreement agreement)
{
    return std::array{"identical", "close", "unverified", "different"}.at(static_cast<std::size_t>(agreement));
}

Tolerance givenOrDefault(Tolerance given, bool packsIntegers)
{
    Tolerance usual = defaultTolerance;
    usual.packsIntegers = packsIntegers;
    given.floatsOnly = true;
    return given.ulp || given.absolute || given.relative ? given : usual;
}

bool differsFromInitial(const Layout& layout, std::string_view initial, std::string_view expected,
                        const Tolerance& tolerance)
{
    // Compares in pieces, because the first mismatch settles the answer.
    const std::uint64_t piece = 16384 * layout.size;
    for (std::uint64_t at = 0; at < initial.size(); at += piece) {
        const std::string_view held = initial.substr(at, piece);
        const std::string_view wanted = expected.substr(at, piece);
        if (held != wanted && compare(layout, held, withoutNans(layout, Bytes(wanted), held), tolerance).mismatches > 0)
            return true;
    }
    return false;
}

Agreement closenessOf(const Comparison& comparison)
{
    if (comparison.mismatches > 0)
        return Agreement::Different;
    return comparison.worstUlp > 0 ? Agreement::Close : Agreement::Identical;
}

void Judge::add(const Comparison& comparison, bool conclusive)
{
    m_worst = std::max(m_worst, closenessOf(comparison));
    m_telling = m_telling || conclusive;
}

Agreement Judge::agreement() const
{
    return m_telling && !m_hasGap ? m_worst : std::max(m_worst, Agreement::Unverified);
}

} // namespace cldeck
