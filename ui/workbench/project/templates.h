// Starting points for a new kernel or project, from resources/templates.
#pragma once

#include "core/base/files.h"

#include <QDialog>

class QListWidget;

namespace cldeck {

std::string templateSource(const QString& name);
/// Writes the project, and a source of the same name beside it.
Result<> createFromTemplate(const QString& name, const fs::path& projectFile);

class TemplateDialog : public QDialog {
    Q_OBJECT
public:
    TemplateDialog(const QString& title, QWidget* parent);

    [[nodiscard]] QString choice() const;

private:
    QListWidget* m_list;
};

} // namespace cldeck
