// Bytes that live elsewhere. A viewer queries them, and gets only what it shows.
#pragma once

#include "core/data/query.h"

#include <functional>
#include <memory>

namespace cldeck {

struct ByteSource {
    using Receive = std::function<void(const Result<Answer>&)>;

    std::uint64_t size = 0;
    /// Never waits. `receive` is called on the UI thread.
    std::function<void(const Query&, const Receive& receive)> ask = {};
};

/// A buffer as a view is to show it.
struct ViewedBuffer {
    ByteSource source;
    Layout layout;
    std::uint64_t rowWidth = 1;
    std::uint64_t sliceRows = 0;           // The rows in a slice; 0 unless the buffer is a stack of pictures.
    std::vector<std::uint64_t> group = {}; // The size of the work-groups that wrote the buffer, in elements, if known.

    [[nodiscard]] std::uint64_t count() const { return layout.size == 0 ? 0 : source.size / layout.size; }
};

/// Drops the answers that come after their view has gone, or has moved on to other bytes.
class QueryClient {
public:
    void forget() { m_epoch = std::make_shared<int>(); }

    void ask(const ByteSource& source, const Query& query, const ByteSource::Receive& receive) const
    {
        source.ask(query, [epoch = std::weak_ptr(m_epoch), receive](const Result<Answer>& answer) {
            if (!epoch.expired())
                receive(answer);
        });
    }

private:
    std::shared_ptr<int> m_epoch = std::make_shared<int>();
};

} // namespace cldeck
