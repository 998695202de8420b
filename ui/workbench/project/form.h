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
    [[nodiscard]] virtual std::string outline() const = 0;
    virtual QWidget* makeRows() = 0;

    [[nodiscard]] ProjectState& state() const { return m_state; }
    Field* addField(const QString& objectName, const LiveText& name, const Field::Read& read,
                    const Field::Write& write);
    /// Registers the update of a control that is not a Field.
    void onRefresh(std::function<void()> update) { m_updates.push_back(std::move(update)); }

private:
    ProjectState& m_state;
    std::optional<std::string> m_outline;
    QList<Field*> m_fields;
    std::vector<std::function<void()>> m_updates;
};

} // namespace cldeck
