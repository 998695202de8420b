// A panel of fields. It rebuilds its rows only when their number or kind changes, so typing never loses the focus.
#pragma once

#include "ui/workbench/project/field.h"

namespace cldeck {

class Form : public QWidget {
    Q_OBJECT
public:
    explicit Form(ProjectState& state);

    void refresh();

protected:
    /// Returns a key that changes whenever the rows must be rebuilt.
    [[nodiscard]] virtual std::string structureKey() const = 0;
    virtual QWidget* makeRows() = 0;

    [[nodiscard]] ProjectState& state() const { return m_state; }
    Field* addField(const QString& objectName, const LiveText& name, const Field::Read& read,
                    const Field::Write& write);
    /// The rows of a long list that are shown. Widgets for thousands would take minutes to make.
    struct Page {
        static constexpr std::size_t size = 20;
        std::size_t wanted = 0; // A row that is to be on it.

        [[nodiscard]] std::size_t first(std::size_t count) const
        {
            return std::min(wanted, std::max<std::size_t>(count, 1) - 1) / size * size;
        }
        [[nodiscard]] std::size_t end(std::size_t count) const { return std::min(first(count) + size, count); }
    };
    /// The control that turns the page. Null if one page has all.
    QWidget* makePager(const char* objectName, Page& page, std::size_t count);
    /// Registers the update of a control that is not a Field.
    void onRefresh(std::function<void()> update) { m_updates.push_back(std::move(update)); }

private:
    ProjectState& m_state;
    std::optional<std::string> m_structureKey;
    QList<Field*> m_fields;
    std::vector<std::function<void()>> m_updates;
};

} // namespace cldeck
