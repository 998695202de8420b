// What the current file declares, each a link to its place.
#pragma once

#include "ui/shell/documents.h"

class QLineEdit;
class QListWidget;

namespace cldeck {

class Placeholder;

class OutlinePanel : public QWidget {
    Q_OBJECT
public:
    explicit OutlinePanel(Documents& documents);

    /// Finds a name in any file of the program, including kernels that macros define.
    [[nodiscard]] std::optional<Location> placeOf(const std::string& name) const;

signals:
    void locationWanted(const cldeck::Location& location);

private:
    void rebuild();
    void followCursor();

    Documents& m_documents;
    std::vector<Symbol> m_symbols;
    std::vector<Location> m_shown; // By row.
    QListWidget* m_list;
    QLineEdit* m_filter;
    Placeholder* m_placeholder;
};

} // namespace cldeck
