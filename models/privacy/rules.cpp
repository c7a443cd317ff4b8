#include "models/privacy/rules.h"

#include "models/privacy/checksums.h"
#include "redis/text.h"

namespace models {

namespace {

// To keep matching linear, a repeat with no bound may only start where its run of characters starts, or must consume
// what it has read. `\K` marks where the hidden part begins. `\w`, `\d` and `\b` know ASCII alone, so Chinese text
// counts as a boundary.

/// How the name of a credential ends.
constexpr QStringView credentialEnding =
    u"(?:password|passwd|passphrase|pwd|secret|credentials?|authorization|密码|密钥|"
    u"(?:api|access|secret|private|app)[_ -]?key|(?:access|refresh|auth|api|bearer|session|id)[_-]?token)";

/// What may stand between a label and its number: `order no. `, `phone": "`, `订单号是`.
constexpr QStringView labelGap = uR"((?i:number|num|no|id|is|at|on|号码|编号|号|是|为|[ _.:=#"'\\-]){0,10})";

constexpr qsizetype shortestToken = 16;

MaskRule secretRule(const QString& pattern)
{
    return {Sensitive::Secret, QRegularExpression(pattern)};
}

MaskRule personalRule(const QString& pattern)
{
    return {Sensitive::Other, QRegularExpression(pattern)};
}

/// For a number that is not part of a word, a decimal, a UUID or a longer code, nor labelled as something else.
MaskRule numberRule(Sensitive kind, const QString& number, bool (*check)(const QString&) = nullptr)
{
    const QString other =
        uR"((?:(?i:(?<![a-z])(?:order|invoice|tracking|ticket|transaction|score|timestamp)|订单|单号|流水)%1|[$€£¥￥])\d[\d-]*+)"_s
            .arg(labelGap);
    const QString alone = uR"((?<![A-Za-z\d])(?<!\d\.|[A-Za-z\d]-)(?:%1)(?![A-Za-z\d]|\.\d|-[A-Za-z\d]))"_s.arg(number);
    return {kind, QRegularExpression(other + u"(*SKIP)(*FAIL)|"_s + alone), check};
}

std::vector<MaskRule> makeMaskRules()
{
    const QString assigned = uR"(\\?["']? {0,3}[:=] {0,3})"_s;
    const QString bare = uR"([^\s"'\\,;&<>(){}\[\]\x{80}-\x{FFFF}])"_s;
    const QString notNothing = uR"((?!(?i:null|none|true|false)\b))"_s;
    return {
        secretRule(uR"((?<![\w-])(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|hf_|gsk_|xai-)"
                   uR"(|pplx-|tvly-|lsv2_|AIza|ya29\.)(?=[a-z_-]*+[A-Z\d])[\w-]{16,}+)"_s),
        secretRule(uR"(\b(?:A[KS]IA[A-Z\d]{16}|LTAI[A-Za-z\d]{12,20})\b)"_s),
        secretRule(uR"((?<![\w-])eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*+)"_s),
        secretRule(uR"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-"]*+(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?)"_s),
        secretRule(uR"(\b(?i:bearer) {1,3}\K(?=[A-Za-z]{0,19}+[\d_]|[\w.~+/-]{20})[\w.~+/-]{6,}+=*+)"_s),
        secretRule(uR"(://[^\s:/@"]*+:\K[^\s/"<>\x{80}-\x{FFFF}]+(?=@))"_s),
        secretRule(uR"((?i)%1%2(?:\\?"\K[^"\n]*[^"\n\\]|'\K[^'\n]++|(?:(?:basic|bearer|token) )?\K%3%4++))"_s.arg(
            credentialEnding, assigned, notNothing, bare)),
        secretRule(uR"((?i)token%1\\?["']?\K[\w.~+/=-]{%2,}+)"_s.arg(assigned).arg(shortestToken)),
        secretRule(uR"((?i)%1(?: is | ?[是为]):? ?\K(?=%2{0,40}\d)%2++)"_s.arg(credentialEnding, bare)),
        {Sensitive::Email,
         QRegularExpression(uR"((?<![\w.%+À-ɏ-])[\w.%+À-ɏ-]++@(?!\dx\.)(?:[\wÀ-ɏ-]{1,63}+\.){1,8}[A-Za-z]{2,24})"_s)},
        numberRule(Sensitive::IdNumber,
                   uR"([1-8]\d{5} ?(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01]) ?\d{3}[\dXx])"_s,
                   isChineseResidentId),
        numberRule(Sensitive::IdNumber, uR"((?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4})"_s),
        {Sensitive::IdNumber,
         QRegularExpression(uR"((?i)\b(?:ssn|social security)%1\K\d{3} ?\d\d ?\d{4}\b)"_s.arg(labelGap))},
        // After its label, a number that was mistyped is as telling as a right one.
        {Sensitive::IdNumber,
         QRegularExpression(uR"((?i)(?:(?<![a-z])(?:passport|id card|national id)|身份证|证件|护照)%1)"
                            uR"(\K[A-Z]{0,2}\d(?: ?\d){5,17}X?(?!\d))"_s.arg(labelGap))},
        numberRule(Sensitive::IdNumber, uR"([A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?)"_s, isIban),
        numberRule(Sensitive::Card, uR"([2-6]\d{13,18}|[2-6]\d{3}(?:[ -]\d{4,6}){2,3}(?:[ -]\d{1,3})?)"_s,
                   isCardNumber),
        // International, where a signed amount is not; North American; Chinese mobile and landline; any after a label.
        numberRule(Sensitive::Phone,
                   uR"(\+(?!\d++\.\d++(?!\.\d)|\d{1,9}+(?![ .(-]{0,2}\d))[1-9](?:[ .()-]{0,2}\d){7,14})"_s),
        numberRule(Sensitive::Phone, uR"((?:1[ .-])?(?:\([2-9]\d\d\) ?\d{3}[ .-]?|[2-9]\d\d[ .-]\d{3}[ .-])\d{4})"_s),
        numberRule(Sensitive::Phone, uR"((?:(?:00)?86[ -]?)?1[3-9]\d[ -]?\d{4}[ -]?\d{4})"_s),
        numberRule(Sensitive::Phone, uR"((?:0(?:10|2\d|[3-9]\d\d)-|\(0(?:10|2\d|[3-9]\d\d)\) ?)[2-8]\d{6,7})"_s),
        {Sensitive::Phone,
         QRegularExpression(
             uR"((?i)(?:(?<![a-z])(?:(?:tele|cell)?phone|mobile|tel|fax|whatsapp|(?:call|text|reach) me)|电话|手机|座机|联系方式))"
             uR"(%1\K(?!\d{4}-\d\d-\d\d\b)\(?\d(?:[ ()-]{0,2}\d){6,14}(?!\d))"_s.arg(labelGap))},
        personalRule(uR"((?i)(?:微信|(?<![a-z])(?:wechat|qq))%1\K(?=[a-z_-]{0,19}[\d_])[\w-]{5,20}+)"_s.arg(labelGap)),
        // A name only where it is introduced as one, and a Chinese address only with its street and number.
        personalRule(uR"((?:我叫(?![你您他她它了的不车个])|(?:姓名|名字|收件人|收货人|联系人)(?:[是叫为]|: ?))"
                     uR"()(?![什啥谁])\K\p{Han}{2,4}+(?!\p{Han}))"_s),
        personalRule(uR"(\b[Mm]y name is \K\p{Lu}[\pL'-]{1,30}+(?: \p{Lu}[\pL'-]{1,30}+){0,2})"_s),
        personalRule(
            uR"((?:地址|住址|住在|[寄送发][到至往])[是为: ]{0,3}\K[\p{Han}\d]{0,30}?[路街道巷弄村] ?\d{1,5} ?号)"
            uR"((?:[\p{Han}A-Z]{0,10}?[\d-]{1,8}(?:号楼|单元|[号栋幢座楼层室])){0,5}[\d-]{0,8})"_s),
    };
}

} // namespace

std::span<const MaskRule> maskRules()
{
    static const std::vector<MaskRule> rules = makeMaskRules();
    return rules;
}

std::optional<Sensitive> sensitiveField(std::string_view name, const Value& value)
{
    // One group for each of `Sensitive`, in its order. A word starts after a sign, or with a capital in camelCase.
    static const QRegularExpression names(
        uR"((?i)(?:(%1|cookies?)|(?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z])))(?:)"
        uR"((e[_-]?mails?(?:[_ -]?address(?:es)?)?|邮箱))"
        uR"(|((?:(?:tele|cell)?phones?|mobile|tel|fax)%2?|(?:电话|手机)(?:号码?)?))"
        uR"(|(card%2|(?:credit|bank)[_ -]?card|cv[vc]|卡号))"
        uR"(|((?:ssn|iban|passport|id[_ -]?card|national[_ -]?id|social[_ -]?security)%2?|id[_ -]?number|身份证(?:号码?)?))"
        uR"(|((?:^|home|street|shipping|billing|delivery|postal)[_ -]?address|birth[_ -]?(?:day|date)|date[_ -]?of[_ -]?birth|dob)"
        uR"(|(?:full|first|last|real|customer)[_ -]?name|姓名|收件人|收货人|住址|收货地址|微信号))"
        uR"())$)"_s.arg(credentialEnding, u"(?:[_ -]?(?:numbers?|num|no))"));
    const QString written = toText(name);
    if (const QRegularExpressionMatch match = names.match(written); match.hasMatch())
        return Sensitive(match.lastCapturedIndex() - 1);
    // A "token" is as often a count, or a piece of a model's output.
    const bool isToken = written.endsWith(u"token", Qt::CaseInsensitive) && value.isText() &&
                         qsizetype(value.scalar().size()) >= shortestToken;
    return isToken ? std::optional(Sensitive::Secret) : std::nullopt;
}

} // namespace models
