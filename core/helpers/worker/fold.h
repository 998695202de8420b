// Tells a recorder, if the worker runs under one, which calls are cldeck's own business rather than the user's.
#pragma once

#include "core/base/own_process.h"
#include "core/trace/format/format.h"

namespace cldeck {

/// Calls made during this object's life are folded. Within a warm-up, the reason stays WarmUp.
class Folding {
public:
    explicit Folding(trace::Fold reason) { tell(m_outer == trace::Fold::WarmUp ? m_outer : reason); }
    Folding(const Folding&) = delete;
    Folding& operator=(const Folding&) = delete;
    ~Folding() { tell(m_outer); }

    static bool isRecorded() { return recorder() != nullptr; }

private:
    using FoldFunction = void (*)(trace::Fold);

    static FoldFunction recorder()
    {
        static const auto function = reinterpret_cast<FoldFunction>(findLoadedSymbol(trace::foldFunction));
        return function;
    }

    static void tell(trace::Fold reason)
    {
        current = reason;
        if (isRecorded())
            recorder()(reason);
    }

    static inline trace::Fold current = trace::Fold::None;
    trace::Fold m_outer = current;
};

} // namespace cldeck
