// A value for each OpenCL handle, found without a lock.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace cldeck::recorder {

/// Nothing is ever removed. Drivers reuse their addresses, and the next object there takes the entry over.
template <typename Value>
class HandleMap {
public:
    [[nodiscard]] Value* find(const void* handle) { return findFrom(bucketOf(handle), handle); }

    Value& operator[](const void* handle)
    {
        std::atomic<Node*>& bucket = bucketOf(handle);
        while (true) {
            Node* first = bucket;
            if (Value* found = findFrom(first, handle))
                return *found;
            auto* node = new Node{handle, first};
            if (bucket.compare_exchange_strong(first, node))
                return node->value;
            delete node;
        }
    }

    template <typename Visit>
    void forEach(Visit visit)
    {
        for (const auto& bucket : m_buckets) {
            for (Node* node = bucket; node != nullptr; node = node->next)
                visit(node->value);
        }
    }

private:
    struct Node {
        const void* handle;
        Node* next;
        Value value = {};
    };

    static Value* findFrom(Node* node, const void* handle)
    {
        while (node != nullptr && node->handle != handle)
            node = node->next;
        return node != nullptr ? &node->value : nullptr;
    }

    std::atomic<Node*>& bucketOf(const void* handle)
    {
        return m_buckets[reinterpret_cast<std::uintptr_t>(handle) % m_buckets.size()];
    }

    std::array<std::atomic<Node*>, 61> m_buckets = {};
};

} // namespace cldeck::recorder
