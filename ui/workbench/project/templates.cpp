#include "ui/workbench/project/templates.h"

#include "core/formats/project_file.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_view.h"

#include <QDialogButtonBox>
#include <QFile>
#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>

namespace cldeck {
namespace {

std::string readTemplate(const QString& fileName)
{
    QFile file(":/templates/" + fileName);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

} // namespace

std::string templateSource(const QString& name)
{
    return readTemplate(name + ".cl");
}

Result<> createFromTemplate(const QString& name, const fs::path& projectFile)
{
    const fs::path source = fs::path(projectFile).replace_extension(".cl");
    CLDECK_TRY(Project project, parseProject(readTemplate(name + ".cldeck")));
    project.sources = {source.filename()};
    CLDECK_CHECK(writeFileAtomically(source, templateSource(name)));
    return writeFileAtomically(projectFile, formatProject(project));
}

TemplateDialog::TemplateDialog(const QString& title, QWidget* parent) : QDialog(parent), m_list(new QListWidget)
{
    setWindowTitle(title);
    m_list->setObjectName("templates");
    m_list->setAccessibleName(tr("Templates"));
    for (const auto& [name, label] : {std::pair{"elements", tr("One work-item for each element")},
                                      {"grid", tr("A grid with neighbours")},
                                      {"image", tr("An image filter")},
                                      {"local", tr("A sum in local memory")}})
        (new QListWidgetItem(label, m_list))->setData(Qt::UserRole, name);
    m_list->setFixedWidth(m_list->sizeHintForColumn(0) + (3 * characterWidth(*this)));
    QPlainTextEdit* preview = makeTextView("templatePreview", [] { return tr("Source code"); });
    preview->setMinimumSize(preview->fontMetrics().horizontalAdvance('m') * 100, preview->fontMetrics().height() * 20);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_list, 0, 0);
    grid->addWidget(preview, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this, preview] { preview->setPlainText(qs(templateSource(choice()))); });
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_list->setCurrentRow(0);
}

QString TemplateDialog::choice() const
{
    return m_list->currentItem()->data(Qt::UserRole).toString();
}

} // namespace cldeck
