#include "window/Manual.h"

#include "assets/Files.h"
#include "model/Strings.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace penumbra::app {
namespace {

constexpr int pageWidth = 720;

/// In the order for reading. Links reach the rest.
constexpr std::array pages{"getting-started", "window", "editor",         "presets",      "inspecting",
                           "lessons",         "hints",  "assets",         "command-line", "scene-format",
                           "compatibility",   "limits", "renderer-inputs"};

class Page : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        const QImage image = QImage::fromData(resource.toByteArray());
        const qreal ratio = devicePixelRatioF();
        QImage fitted =
            image.scaledToWidth(qRound(std::min(image.width(), pageWidth - 60) * ratio), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(ratio);
        return fitted;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setCellSpacing(0);
                format.setBorder(0.5);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderBrush(theme().border);
                table->setFormat(format);
            }
        }
        // Qt gives Markdown's headings no anchors.
        for (QTextBlock block = document()->begin(); block.isValid() && name.hasFragment(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && block.text().toLower().replace(' ', '-') == name.fragment()) {
                moveCursor(QTextCursor::End);
                setTextCursor(QTextCursor(block));
            }
        }
    }
};

} // namespace

void showManual(QWidget& parent) {
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Manual"));
    auto* contents = new QListWidget;
    contents->setAccessibleName(QObject::tr("Contents"));
    contents->setFixedWidth(200);
    contents->setWordWrap(true);
    contents->setSpacing(2);
    contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* page = new Page;
    page->setAccessibleName(QObject::tr("Page"));
    page->setOpenExternalLinks(true);
    page->document()->setDocumentMargin(14);
    for (const char* name : pages) {
        const QString text = qt(assets::readFile(std::string(":/docs/") + name + ".md").value_or(name));
        contents->addItem(text.section('\n', 0, 0).remove("# "));
    }
    QObject::connect(contents, &QListWidget::currentRowChanged, page,
                     [page](int row) { page->setSource(QString("qrc:/docs/%1.md").arg(pages.at(row))); });
    contents->setCurrentRow(0);

    auto* layout = new QHBoxLayout(dialog);
    layout->addWidget(contents);
    layout->addWidget(page);
    dialog->resize(QSize(contents->width() + pageWidth + 30, 760).boundedTo(parent.size() * 0.9));
    dialog->show();
}

} // namespace penumbra::app
