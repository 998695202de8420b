#include "ui/trace/objects_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace cldeck {
namespace {

using trace::ObjectKind;

constexpr int objectRole = Qt::UserRole;
constexpr int pathRole = Qt::UserRole + 1;
constexpr std::array filteredKinds = {
    ObjectKind::Queue, ObjectKind::Program, ObjectKind::Kernel, ObjectKind::Buffer,        ObjectKind::Image,
    ObjectKind::Pipe,  ObjectKind::Sampler, ObjectKind::Event,  ObjectKind::CommandBuffer, ObjectKind::Semaphore};

} // namespace

ObjectsPanel::ObjectsPanel(TraceDocument& document, const QList<QAction*>& actions)
    : m_document(document), m_grouping(new QComboBox), m_kind(new QComboBox), m_tree(new QTreeWidget)
{
    m_grouping->setObjectName("objectGrouping");
    m_kind->setObjectName("objectKind");
    m_tree->setObjectName("objects");
    setLiveChoices(
        m_grouping, [] { return tr("Grouping"); }, [] { return QStringList{tr("By context"), tr("By device")}; });
    setLiveChoices(
        m_kind, [] { return tr("Type of object"); },
        [] {
            QStringList names = {tr("All types")};
            for (const ObjectKind kind : filteredKinds)
                names << translated(labelOf(kind));
            return names;
        });
    setLiveName(m_tree, [] { return tr("Objects"); });
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setIndentation(fontMetrics().height() * 2 / 3);
    m_tree->header()->setMinimumSectionSize(0);
    m_tree->setColumnWidth(0, characterWidth(*this) * 18);
    m_tree->setColumnWidth(1, 1); // The last column stretches from this width.
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions(actions);

    auto* bar = new QVBoxLayout;
    bar->setContentsMargins(3, 2, 3, 2);
    bar->setSpacing(2);
    for (QComboBox* box : {m_grouping, m_kind}) {
        bar->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, [this] { rebuild(false); });
    }
    m_placeholder = new Placeholder(underBar(bar, m_tree));
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_tree);

    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->data(0, objectRole).toUInt() != trace::none) {
            m_document.selectObject(item->data(0, objectRole).toUInt());
            emit objectChosen();
        }
    });
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { m_collapsed << item->data(0, pathRole).toString(); });
    connect(m_tree, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { m_collapsed.remove(item->data(0, pathRole).toString()); });
    for (const auto signal : {&TraceDocument::currentChanged, &TraceDocument::progressed})
        connect(&document, signal, this, [this] { rebuild(false); });
    connect(&document, &TraceDocument::objectChanged, this, &ObjectsPanel::followSelection);
    onLanguage(this, [this] { rebuild(true); });
    onTheme(this, [this] { rebuild(true); });
}

void ObjectsPanel::rebuild(bool always)
{
    const auto call = m_document.moment();
    const auto only = m_kind->currentIndex() > 0
                          ? std::optional(filteredKinds.at(static_cast<std::size_t>(m_kind->currentIndex() - 1)))
                          : std::nullopt;
    auto nodes = call ? objectTree(m_document.ledger(), *call, m_grouping->currentIndex() == 1, only)
                      : std::vector<ObjectNode>();
    if (nodes == m_nodes && !always)
        return;
    m_nodes = std::move(nodes);
    const int position = m_tree->verticalScrollBar()->value();
    {
        const QSignalBlocker quiet(m_tree);
        m_items.clear();
        m_tree->clear();
        addNodes(m_tree->invisibleRootItem(), m_nodes, {});
    }
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(position);
    if (m_nodes.empty())
        m_placeholder->explain([] { return tr("The objects that exist at the selected call appear here."); });
    else
        m_placeholder->showContent();
    followSelection();
}

void ObjectsPanel::addNodes(QTreeWidgetItem* parent, const std::vector<ObjectNode>& nodes, const QString& path)
{
    for (const ObjectNode& node : nodes) {
        auto* item = new QTreeWidgetItem(parent, {translated(node.name), translated(node.remark)});
        const QString own = path + "/" + qs(node.name.text);
        item->setData(0, objectRole, node.object);
        item->setData(0, pathRole, own);
        item->setToolTip(
            0, plainTip(item->text(0) + "  " + item->text(1) + (node.released ? "\n" + tr("Released") : QString())));
        item->setForeground(1, colour(node.released ? Role::Inactive : Role::Muted));
        QFont face = font();
        face.setBold(node.object == trace::none);
        face.setStrikeOut(node.released);
        item->setFont(0, face);
        item->setForeground(0, colour(node.released ? Role::Inactive : Role::Text));
        item->setFirstColumnSpanned(node.remark.empty());
        m_items[node.object] = item;
        addNodes(item, node.children, own);
        item->setExpanded(!m_collapsed.contains(own));
    }
}

void ObjectsPanel::followSelection()
{
    const QSignalBlocker quiet(m_tree);
    const trace::ObjectIndex object = m_document.object();
    if (m_tree->currentItem() == nullptr || m_tree->currentItem()->data(0, objectRole).toUInt() != object)
        m_tree->setCurrentItem(object != trace::none ? m_items.value(object) : nullptr);
}

} // namespace cldeck
