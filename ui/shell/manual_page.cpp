#include "ui/shell/manual_page.h"

#include "ui/widgets/theme.h"

#include <QTextBlock>
#include <QTextTable>

namespace cldeck {
namespace {

void typesetFragments(const QTextBlock& block, int width)
{
    // Applied afterwards, since a change would invalidate the iterator.
    std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        QTextImageFormat format = part.fragment().charFormat().toImageFormat();
        if (format.isImageFormat())
            format.setWidth(width);
        if (!format.anchorHref().isEmpty())
            format.setForeground(colour(Role::Accent));
        if (format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage))
            format.setFontFamilies({codeFont().family()});
        QTextCursor cursor(block);
        cursor.setPosition(part.fragment().position());
        cursor.setPosition(cursor.position() + part.fragment().length(), QTextCursor::KeepAnchor);
        changes.emplace_back(cursor, format);
    }
    for (auto& [cursor, format] : changes)
        cursor.setCharFormat(format);
}

void typesetTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(colour(Role::Border));
    format.setBorderCollapse(true);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
}

} // namespace

ManualPage::ManualPage()
{
    setOpenExternalLinks(true);
    document()->setDocumentMargin(18);
    onTheme(this, [this] { typeset(); });
    // Going back loads a page anew, without a call of doSetSource().
    connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::typeset);
}

QUrl ManualPage::address(const QString& topic)
{
    return {"qrc:/manual/docs/" + topic};
}

QString ManualPage::anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
    if (name.hasFragment())
        scrollToAnchor(name.fragment());
}

void ManualPage::typeset()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(colour(Role::Stripe));
            format.setNonBreakableLines(false);
        } else if (format.headingLevel() > 0) {
            format.setTopMargin(block.position() == 0 ? 0 : 18);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        cursor.setBlockFormat(format);
        typesetFragments(block, viewport()->width() - 60);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            typesetTable(*table);
    }
}

} // namespace cldeck
