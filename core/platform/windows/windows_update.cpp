#include "core/platform/windows_update.h"

#include "core/platform/windows/registry.h"

#include <QScopeGuard>

#include <objbase.h>
#include <oleauto.h>

namespace gpuready {
namespace {

/// A value of COM automation. By name, since MinGW's headers lack IWindowsDriverUpdate. A failed
/// call gives an empty value, and the first failure is kept in `status`.
class Automation {
public:
    explicit Automation(HRESULT& status) : status_(&status) {}

    static Automation create(const wchar_t* programId, HRESULT& status) {
        Automation made(status);
        CLSID id{};
        IDispatch* object = nullptr;
        status = CLSIDFromProgID(programId, &id);
        if (SUCCEEDED(status)) {
            status = CoCreateInstance(id, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&object));
        }
        made.value_->vt = VT_DISPATCH;
        made.value_->pdispVal = object;
        return made;
    }

    Automation operator[](const wchar_t* name) const { return invoke(name, reading, nullptr); }
    Automation call(const wchar_t* name, int number) const {
        VARIANT argument{};
        argument.vt = VT_I4;
        argument.lVal = number;
        return invoke(name, reading, &argument);
    }
    Automation call(const wchar_t* name, const wchar_t* text) const {
        const Automation argument(*status_);
        argument.value_->vt = VT_BSTR;
        argument.value_->bstrVal = SysAllocString(text);
        return invoke(name, reading, argument.value_.get());
    }
    void set(const wchar_t* name, bool flag) const {
        VARIANT argument{};
        argument.vt = VT_BOOL;
        argument.boolVal = flag ? VARIANT_TRUE : VARIANT_FALSE;
        invoke(name, DISPATCH_PROPERTYPUT, &argument);
    }

    QString text() const {
        return value_->vt == VT_BSTR ? QString::fromWCharArray(value_->bstrVal) : QString();
    }
    int number() const { return value_->vt == VT_I4 ? value_->lVal : 0; }
    bool flag() const { return value_->vt == VT_BOOL && value_->boolVal != VARIANT_FALSE; }

private:
    static constexpr WORD reading = DISPATCH_METHOD | DISPATCH_PROPERTYGET;

    Automation invoke(std::wstring name, WORD how, VARIANT* argument) const {
        Automation result(*status_);
        if (FAILED(*status_)) {
            return result;
        }
        IDispatch* object = value_->vt == VT_DISPATCH ? value_->pdispVal : nullptr;
        wchar_t* names = name.data();
        DISPID member = 0;
        *status_ = object == nullptr
                       ? E_NOINTERFACE
                       : object->GetIDsOfNames(IID_NULL, &names, 1, LOCALE_INVARIANT, &member);
        if (object == nullptr || FAILED(*status_)) {
            return result;
        }
        DISPID put = DISPID_PROPERTYPUT;
        const bool puts = how == DISPATCH_PROPERTYPUT;
        DISPPARAMS arguments{argument, puts ? &put : nullptr, argument == nullptr ? 0U : 1U,
                             puts ? 1U : 0U};
        EXCEPINFO exception{};
        *status_ = object->Invoke(member, IID_NULL, LOCALE_INVARIANT, how, &arguments,
                                  puts ? nullptr : result.value_.get(), &exception, nullptr);
        if (*status_ == DISP_E_EXCEPTION && FAILED(exception.scode)) {
            *status_ = exception.scode;
        }
        return result;
    }

    HRESULT* status_;
    std::shared_ptr<VARIANT> value_{new VARIANT{}, [](VARIANT* value) {
                                        VariantClear(value);
                                        delete value;
                                    }};
};

Failed updateAgentFailure(HRESULT status) {
    const auto code = static_cast<quint32>(status);
    if (QList<quint32>{0x80240025, 0x8024002E, 0x8024002F}.contains(code)) {
        return updatesManaged();
    }
    return fail(Failure::Step, error_code::updatesFailed,
                msg("Windows Update gave the error 0x%1.").with(QString::number(code, 16)),
                msg("Check the connection and the Windows Update service, then use \"gpuready "
                    "updates hide\"."));
}

} // namespace

Result<std::vector<DriverUpdate>>
visitDriverUpdates(bool online,
                   const std::function<std::optional<bool>(const DriverUpdate&)>& hide) {
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    const auto leaveCom = qScopeGuard([] { CoUninitialize(); });
    HRESULT status = S_OK;
    const Automation searcher =
        Automation::create(L"Microsoft.Update.Session", status)[L"CreateUpdateSearcher"];
    searcher.set(L"Online", online);
    // Hiding an update brings forward those that it superseded, so they are wanted too.
    searcher.set(L"IncludePotentiallySupersededUpdates", true);
    const Automation found =
        searcher.call(L"Search", L"Type='Driver' and IsInstalled=0 and IsHidden=0 or "
                                 L"Type='Driver' and IsInstalled=0 and IsHidden=1")[L"Updates"];
    std::vector<DriverUpdate> updates;
    for (int index = 0, count = found[L"Count"].number(); index < count && SUCCEEDED(status);
         ++index) {
        const Automation item = found.call(L"Item", index);
        DriverUpdate update{item[L"Identity"][L"UpdateID"].text(),
                            item[L"Identity"][L"RevisionNumber"].number(),
                            item[L"Title"].text(),
                            item[L"DriverClass"].text(),
                            item[L"DriverProvider"].text(),
                            item[L"DriverHardwareID"].text(),
                            item[L"IsHidden"].flag()};
        if (const auto hidden = hide(update)) {
            item.set(L"IsHidden", *hidden);
            update.hidden = *hidden;
        }
        updates.push_back(std::move(update));
    }
    if (FAILED(status)) {
        return updateAgentFailure(status);
    }
    return updates;
}

bool updatesAreManaged() {
    const win32::RegistryKey software(HKEY_LOCAL_MACHINE, "SOFTWARE");
    return software.child(R"(Policies\Microsoft\Windows\WindowsUpdate\AU)").number("UseWUServer") ==
               1U ||
           !software.child(R"(Microsoft\PolicyManager\current\device\Update)")
                .valueNames()
                .isEmpty();
}

} // namespace gpuready
