#include "wizard_pages/environments/speed_page.h"

#include <algorithm>

namespace gpuready {

SpeedPage::SpeedPage(const Benchmark& benchmark)
    : Page(msg("Speed")), back(addButton(msg("&Back"), "back")) {
    const auto gflopsOf = [](const DeviceSpeed& it) { return it.fp32 ? it.fp32->gflops : 0; };
    const double fastest = gflopsOf(std::ranges::max(benchmark.devices, {}, gflopsOf));
    setPrimary(back);
    addToBody({makeLabel(benchmark.headline())});
    for (const DeviceSpeed& device : benchmark.devices) {
        body()->addSpacing(4);
        addToBody({makeLabel(device.summary(), Weight::Strong)});
        if (device.fp32 && benchmark.devices.size() > 1) {
            addToBody({makeBar(device.fp32->gflops / fastest, device.name)});
        }
        if (!device.notes.empty()) {
            addToBody({makeLabel(bulletText(device.notes), Weight::Quiet)});
        }
        addWarnings(device.warnings);
    }
    addWarnings(benchmark.warnings);
}

} // namespace gpuready
