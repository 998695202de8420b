#include "tests/support/screen_text.h"

#include "ui/widgets/text.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPaintEngine>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTextDocumentFragment>

namespace cldeck::test {
namespace {

/// Paints nothing, and keeps the text.
class TextCanvas : public QPaintDevice, public QPaintEngine {
public:
    explicit TextCanvas(const QWidget& like) : QPaintEngine(AllFeatures), m_like(like.size(), QImage::Format_Mono) {}

    QStringList texts;

    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<TextCanvas*>(this); }
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawTextItem(const QPointF& /*place*/, const QTextItem& item) override { texts << item.text(); }
    void drawPixmap(const QRectF& /*place*/, const QPixmap& /*picture*/, const QRectF& /*part*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override { return qt_paint_device_metric(&m_like, which); }

private:
    QImage m_like;
};

void addCells(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& texts)
{
    constexpr int mostRows = 300;
    constexpr int mostColumns = 16;
    for (int row = 0; row < std::min(model.rowCount(parent), mostRows); ++row) {
        for (int column = 0;
             column < (model.inherits("QAbstractListModel") ? 1 : std::min(model.columnCount(parent), mostColumns));
             ++column) {
            const QModelIndex cell = model.index(row, column, parent);
            texts << cell.data().toString() << cell.data(Qt::ToolTipRole).toString()
                  << model.headerData(column, Qt::Horizontal).toString();
        }
        if (!model.inherits("QAbstractListModel") && !model.inherits("QAbstractTableModel"))
            addCells(model, model.index(row, 0, parent), texts);
    }
}

QStringList textsOf(QWidget& widget)
{
    if (widget.inherits("QDockWidgetTitleButton"))
        return {}; // Qt names it once, in the language that the window starts in.
    QStringList texts = {widget.toolTip(), widget.accessibleName(), widget.windowTitle()};
    for (const QAction* action : widget.actions())
        texts << action->text();
    if (widget.inherits("QFontComboBox")) // Fonts have their names in every language.
        return {};
    if (const auto* box = qobject_cast<QComboBox*>(&widget))
        addCells(*box->model(), {}, texts);
    if (const auto* view = qobject_cast<QAbstractItemView*>(&widget); view != nullptr && view->model() != nullptr &&
                                                                      !view->inherits("QHeaderView") &&
                                                                      !widget.window()->inherits("QFileDialog"))
        addCells(*view->model(), {}, texts);
    if (const auto* edit = qobject_cast<QLineEdit*>(&widget))
        return texts << edit->placeholderText();
    if (const auto* label = qobject_cast<QLabel*>(&widget))
        return texts << label->text();
    // A view's cells would be elided.
    const QObject* owner = widget.parent();
    if (qobject_cast<const QAbstractItemView*>(owner) != nullptr ||
        qobject_cast<const QPlainTextEdit*>(owner) != nullptr ||
        (owner != nullptr && owner->inherits("QsciScintilla")) || widget.inherits("QComboBox"))
        return texts;
    TextCanvas canvas(widget);
    QPainter painter(&canvas);
    widget.render(&painter, {}, {}, {});
    return texts + canvas.texts;
}

QString nameOf(const QObject* widget)
{
    const QString kind = widget->metaObject()->className();
    while (widget->parent() != nullptr && (widget->objectName().isEmpty() || widget->objectName().startsWith("qt_")))
        widget = widget->parent();
    return widget->objectName() + "/" + kind;
}

QString withoutMarkup(const QString& text)
{
    return Qt::mightBeRichText(text) ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

} // namespace

PseudoLocale::PseudoLocale()
{
    QCoreApplication::installTranslator(this);
    announceLanguageChange();
}

PseudoLocale::~PseudoLocale()
{
    QCoreApplication::removeTranslator(this);
    announceLanguageChange();
}

QString PseudoLocale::translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                                int /*count*/) const
{
    constexpr int toFullWidth = 0xFEE0;
    QString text = QString::fromUtf8(source);
    if (text == "QT_LAYOUT_DIRECTION")
        return "LTR";
    for (QChar& character : text) {
        if (character.isLetter() && character.unicode() < 128)
            character = QChar(character.unicode() + toFullWidth);
    }
    return text;
}

QMultiMap<QString, QString> textsIn(QWidget& window)
{
    QMultiMap<QString, QString> all;
    for (QWidget* widget : window.findChildren<QWidget*>() + QList{&window}) {
        if (!widget->isVisible() && !widget->inherits("QMenu"))
            continue;
        for (const QString& text : textsOf(*widget)) {
            if (!text.isEmpty())
                all.insert(nameOf(widget), withoutMarkup(text));
        }
    }
    return all;
}

QStringList clippedIn(const QWidget& window)
{
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const QString text = widget->property("text").toString();
        if ((label == nullptr && qobject_cast<const QAbstractButton*>(widget) == nullptr) || text.isEmpty() ||
            widget->visibleRegion().isEmpty() || withoutMarkup(widget->toolTip()).contains(text))
            continue;
        // Such a label is meant to give way, and ends in an ellipsis.
        if (label != nullptr && !label->wordWrap() && label->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored)
            continue;
        if (label != nullptr && label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                                  : widget->sizeHint().width() > widget->width())
            clipped << nameOf(widget) + ": " + text;
    }
    return clipped;
}

} // namespace cldeck::test
