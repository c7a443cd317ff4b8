#include "views/common/privacy.h"

namespace views {

namespace {

models::Masking windowMasking;

} // namespace

void setMasking(const models::Masking& masking)
{
    windowMasking = masking;
}

QString masked(const QString& text)
{
    return windowMasking.text ? windowMasking.text(text) : text;
}

} // namespace views
