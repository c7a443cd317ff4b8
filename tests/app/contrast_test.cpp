#include "support/suite.h"
#include "views/common/widgets.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

#include <cmath>

using views::theme;

/// WCAG 2.1, level AA: 4.5:1 for text, and 3:1 for what marks out a control or a part of a chart.
class ContrastTest : public QObject {
    Q_OBJECT

    using Colors = QList<QColor>;

    static double luminance(const QColor& color)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
    }

    static double ratio(const QColor& ink, const QColor& ground)
    {
        const auto blend = [&ink](float over, float under) { return std::lerp(under, over, ink.alphaF()); };
        const double seen =
            luminance(QColor::fromRgbF(blend(ink.redF(), ground.redF()), blend(ink.greenF(), ground.greenF()),
                                       blend(ink.blueF(), ground.blueF())));
        return (std::max(seen, luminance(ground)) + 0.05) / (std::min(seen, luminance(ground)) + 0.05);
    }

    static QString below(double least, const Colors& inks, const Colors& grounds)
    {
        QStringList pairs;
        for (const QColor& ink : inks) {
            for (const QColor& ground : grounds) {
                if (ratio(ink, ground) < least)
                    pairs += u"%1 on %2: %3"_s.arg(ink.name(QColor::HexArgb), ground.name()).arg(ratio(ink, ground));
            }
        }
        return pairs.join(u", "_s);
    }

    static Colors series()
    {
        Colors colors;
        while (!colors.contains(views::seriesColor(colors.size())))
            colors += views::seriesColor(colors.size());
        return colors;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, isDark);
        views::applyTheme(isDark ? views::Appearance::Dark : views::Appearance::Light);
    }

    void measuresAsTheStandardDoes()
    {
        QCOMPARE(qRound(ratio(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(ratio(QColor(0x767676), Qt::white) * 100), 454);
    }

    void textOfEveryToneReadsOnEveryGround()
    {
        const views::Theme& is = theme();
        QCOMPARE(below(4.5, {is.text, is.muted, is.accent, is.good, is.warning, is.danger},
                       {is.window, is.card, is.subtle, is.accentTint, is.warningTint, is.dangerTint}),
                 QString());
        QCOMPARE(below(4.5, {is.text}, {is.highlight}), QString());
    }

    void whiteReadsOnButtonsSelectionsAndTiles()
    {
        QCOMPARE(below(4.5, {Qt::white}, series() << theme().primary), QString());
    }

    void placeholdersRead()
    {
        QLineEdit line;
        QPlainTextEdit box;
        box.setProperty("field", true);
        for (QWidget* field : QWidgetList{&line, &box}) {
            field->ensurePolished();
            const QPalette& palette = field->palette();
            QCOMPARE(below(4.5, {palette.placeholderText().color(), palette.text().color()}, {theme().card}),
                     QString());
        }
    }

    void edgesRingsAndBarsStandOut()
    {
        const views::Theme& is = theme();
        QCOMPARE(below(3, {is.outline, is.accent, is.primary}, {is.window, is.card}), QString());
        QCOMPARE(below(3, series(), {is.card}), QString());
    }
};

TEST_SUITE(ContrastTest)
#include "contrast_test.moc"
