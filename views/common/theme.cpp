#include "views/common/theme.h"

#include "redis/text.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>
#include <QRegularExpression>

namespace views {

namespace {

// clang-format off
const Theme lightTheme{0xf5f6f8, 0xffffff, 0xf3f4f7, 0xe1e4ea, 0xcfd4dd, 0x838c9d,
                       0x1b2230, 0x5f6a7d, 0x2658cf, 0x2b5fd9, 0x17784a, 0x965a00, 0xc02b24,
                       0xe7edfc, 0xfdf3df, 0xfdeae8, 0xffe58a};
const Theme darkTheme{0x15181e, 0x1d2129, 0x272c36, 0x2d333e, 0x414958, 0x6f7a8d,
                      0xe6e9ef, 0x9ca6b6, 0x83a7ff, 0x3a6be0, 0x57c98e, 0xf0b14e, 0xff8b80,
                      0x25314d, 0x3a301c, 0x42262a, 0x66541a};
// clang-format on

const Theme* currentTheme = &lightTheme;

/// Puts a `QFocusFrame` above its widget and around it, where the widget's parent does not clip it.
class RingedFusion : public QProxyStyle {
public:
    RingedFusion() : QProxyStyle(u"Fusion"_s) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        if (hint == SH_FocusFrame_AboveWidget || hint == SH_FocusFrame_Mask)
            return hint == SH_FocusFrame_AboveWidget;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        const bool isRing = metric == PM_FocusFrameHMargin || metric == PM_FocusFrameVMargin;
        return isRing && widget && widget->inherits("QFocusFrame") ? 3
                                                                   : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

QPalette paletteOf(const Theme& colors)
{
    QPalette palette(colors.card, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText})
        palette.setColor(role, colors.text);
    palette.setColor(QPalette::Base, colors.card);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::Highlight, colors.primary);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

QString styleSheetOf(const Theme& colors)
{
    QFile file(u":/theme.qss"_s);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> named{
        {"window", colors.window},         {"card", colors.card},
        {"subtle", colors.subtle},         {"border", colors.border},
        {"control", colors.control},       {"text", colors.text},
        {"muted", colors.muted},           {"accent", colors.accent},
        {"primary", colors.primary},       {"good", colors.good},
        {"warning", colors.warning},       {"danger", colors.danger},
        {"accentTint", colors.accentTint}, {"warningTint", colors.warningTint},
        {"dangerTint", colors.dangerTint}, {"outline", colors.outline}};
    for (const auto& [name, color] : named)
        sheet.replace(QRegularExpression(u"@%1\\b"_s.arg(toText(name))), color.name());
    return sheet;
}

QFont scaledFont(QFont font, double scale)
{
    font.setPointSizeF(QApplication::font().pointSizeF() * scale);
    return font;
}

} // namespace

QColor Theme::colorOf(Tone tone) const
{
    return std::array{text, muted, accent, good, warning, danger}[size_t(tone)];
}

void applyTheme(Appearance appearance)
{
    // Read before the first call replaces the desktop's palette.
    static const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    const bool isDark = appearance == Appearance::System ? desktopIsDark : appearance == Appearance::Dark;
    currentTheme = isDark ? &darkTheme : &lightTheme;

    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new RingedFusion);
        QApplication::setWindowIcon(QIcon(u":/icons/agentlens.svg"_s));
        QFont font = QApplication::font();
        font.setFamilies({u"Inter"_s, font.family(), u"Noto Sans CJK SC"_s});
        font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

const Theme& theme()
{
    return *currentTheme;
}

QColor seriesColor(size_t number)
{
    constexpr std::array<QRgb, 10> colors{0x3f6bd3, 0x1f8377, 0x845fc9, 0xa8661a, 0xb44f80,
                                          0x2b7aa6, 0x58802f, 0xb8553f, 0x5f64b8, 0x5f708a};
    return colors[number % colors.size()];
}

QFont monoFont()
{
    QFont font({u"DejaVu Sans Mono"_s, u"Menlo"_s, u"Consolas"_s, u"Noto Sans CJK SC"_s});
    font.setStyleHint(QFont::Monospace);
    return scaledFont(font, 0.92);
}

QFont smallFont()
{
    return scaledFont(QApplication::font(), 0.92);
}

QFont boldFont(double scale)
{
    QFont font = scaledFont(QApplication::font(), scale);
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace views
