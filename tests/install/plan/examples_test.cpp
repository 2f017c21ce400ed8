#include "core/install/plan/plan.h"
#include "core/model/answers/answer_file.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

constexpr const char* gt730 = "10de:1287";
constexpr const char* gt710Fermi = "10de:104d";
constexpr const char* geforce940mx = "10de:134d";
constexpr const char* gtx1050 = "10de:1c81";
constexpr const char* rtx2080Ti = "10de:1e07";
constexpr const char* rtx3060 = "10de:2503";
constexpr const char* rtx5060 = "10de:2d05";

Machine pc(const QStringList& cards, const QString& driver = {}) {
    Machine machine{.driver = driver.isEmpty() ? Version() : version(driver)};
    for (const QString& card : cards) {
        const Gpu gpu{.pciId = card};
        (gpu.isNvidia() ? machine.gpus : machine.otherGpus).push_back(gpu);
    }
    return machine;
}

Result<Plan> tryPlan(const Machine& machine, const QByteArray& members = {}) {
    static const Catalog catalog = must(loadCatalog());
    return makePlan({must(readAnswerFile(TestFolder().write("a.json", '{' + members + '}')))},
                    machine, catalog);
}

Json plan(const Machine& machine, const QByteArray& members = {}) {
    return planJson(must(tryPlan(machine, members)));
}

/// "2.14.1 cu126 keep"
std::string choice(const Json& plan) {
    return plan["framework"]["version"].get<std::string>() + ' ' +
           plan["framework"]["build"].get<std::string>() + ' ' +
           plan["driver"]["action"].get<std::string>();
}

std::string warnings(const Json& plan) {
    return plan["warnings"].dump();
}

} // namespace

TEST(PlanExample, MxnetOnAnRtx2080TiWithNoDriver) {
    const Json mxnet = plan(pc({rtx2080Ti}), R"("stack": "mxnet")");
    EXPECT_EQ(choice(mxnet), "1.7.0 cu102 install");
    EXPECT_EQ(mxnet["framework"]["package"], "mxnet-cu102");
    EXPECT_EQ(mxnet["driver"]["minimum"], "441.22");
    EXPECT_EQ(mxnet["cuda"], (Json{{"version", "10.2"}, {"scope", "system"}}));
    EXPECT_EQ(mxnet["cudnn"]["version"], "7.6.5");
    EXPECT_EQ(mxnet["python"], "3.7");
}

TEST(PlanExample, PyTorchOnA940mx) {
    const Json old = plan(pc({geforce940mx}), R"("stack": "pytorch==1.10")");
    EXPECT_EQ(choice(old), "1.10.2 cu113 install");
    EXPECT_EQ(old["python"], "3.9");
    EXPECT_EQ(choice(plan(pc({geforce940mx}, "441.22"), R"("stack": "pytorch==1.10")")),
              "1.10.2 cu102 keep");
    EXPECT_EQ(choice(plan(pc({geforce940mx}, "582.28"))), "2.14.1 cu126 keep");
    EXPECT_EQ(plan(pc({geforce940mx}))["driver"]["last_branch"], 580);
}

TEST(PlanExample, TensorFlowOnAnRtx3060) {
    const Json tensorflow = plan(pc({rtx3060}, "560.94"), R"("stack": "tensorflow")");
    EXPECT_EQ(choice(tensorflow), "2.10.1 cu112 keep");
    EXPECT_EQ(tensorflow["cuda"]["version"], "11.2");
    EXPECT_EQ(tensorflow["cudnn"]["version"], "8.1");
    EXPECT_EQ(tensorflow["python"], "3.10");
    EXPECT_EQ(tensorflow["requirements"],
              (Json{"tensorflow==2.10.1", "numpy>=1.20,<2", "protobuf>=3.9.2,<3.20"}));
}

TEST(PlanExample, MxnetCannotUseAnRtx3060) {
    const auto refused = tryPlan(pc({rtx3060}), R"("stack": "mxnet", "accelerator": "cuda")");
    ASSERT_FALSE(refused);
    EXPECT_EQ(refused.error().kind, Failure::NoFit);
    EXPECT_THAT(shown(refused), HasSubstr("--stack pytorch"));
    EXPECT_EQ(choice(plan(pc({rtx3060}), R"("stack": "mxnet")")), "1.7.0.post2 cpu none");
}

TEST(PlanExample, AnRtx5060NeedsCuda128AndDriver570) {
    EXPECT_EQ(choice(plan(pc({rtx5060}))), "2.16.0 cu132 install");
    const Json older = plan(pc({rtx5060}), R"("stack": "pytorch==2.7")");
    EXPECT_EQ(choice(older), "2.7.1 cu128 install");
    EXPECT_EQ(older["driver"]["minimum"], "570");
    EXPECT_THAT(warnings(plan(pc({rtx5060}), R"("stack": "pytorch==1.10")")),
                HasSubstr("--stack pytorch==2.7.1"));
}

TEST(PlanExample, ACpuPlanSaysWhy) {
    const Json old = plan(pc({gt730}));
    EXPECT_EQ(choice(old), "2.16.0 cpu none");
    EXPECT_TRUE(old["cuda"].is_null() && old["cudnn"].is_null());
    EXPECT_THAT(warnings(old), HasSubstr("GT 730 (Kepler, compute capability 3.5) is too old"));
    EXPECT_THAT(warnings(plan(pc({"1002:73bf"}))), HasSubstr("no NVIDIA card, only the AMD"));
    EXPECT_THAT(warnings(plan(pc({"10de:0a20"}))), HasSubstr("older than any card"));
}

TEST(PlanExample, WindowsGetsACurrentTensorFlowWhereItMustUseTheCpu) {
    EXPECT_EQ(choice(plan(pc({rtx3060}, "591.86"), R"("stack": "tensorflow")")),
              "2.10.1 cu112 keep");
    EXPECT_EQ(choice(plan(pc({}), R"("stack": "tensorflow")")), "2.22.1 cpu none");
    for (const char* stack : {R"("stack": "tensorflow")", R"("stack": "jax")"}) {
        const Json onCpu = plan(pc({rtx5060}, "591.86"), stack);
        EXPECT_EQ(onCpu["accelerator"], "cpu");
        EXPECT_THAT(warnings(onCpu), HasSubstr("wsl --install"));
    }
}

TEST(PlanExample, AToolkitWithNoVerifiableSourceIsNamed) {
    EXPECT_THAT(warnings(plan(pc({gtx1050}, "560.94"), R"("stack": "tensorflow==1.15")")),
                HasSubstr("No source of CUDA Toolkit 10.0 can be verified"));
}

TEST(PlanExample, PackagesChooseTheirOwnFrameworks) {
    const auto componentsOf = [](const char* packages) {
        QStringList all;
        const Json planned =
            plan(pc({rtx3060}, "591.86"), QByteArray(R"("packages": )") + packages);
        for (const Json& it : planned["components"]) {
            all.append(it["name"].get<QString>() + ' ' + it["build"].get<QString>());
        }
        return all.join(", ");
    };
    EXPECT_EQ(componentsOf(R"(["paddleocr"])"), "paddle cu126");
    EXPECT_EQ(componentsOf(R"(["paddlepaddle"])"), "paddle cpu");
    EXPECT_EQ(componentsOf(R"(["rembg"])"), "onnxruntime cu130");
    EXPECT_EQ(componentsOf(R"(["torch", "faster-whisper", "onnxruntime-gpu"])"),
              "pytorch cu126, ctranslate2 cu128, onnxruntime cu128");
    EXPECT_EQ(componentsOf(R"(["flax"])"), "jax cpu");
    EXPECT_EQ(componentsOf(R"(["tensorflow-cpu"])"), "tensorflow cpu");
    EXPECT_EQ(componentsOf(R"(["tensorflow-gpu"])"), "tensorflow cu112");
    EXPECT_EQ(componentsOf(R"(["onnxruntime-gpu", "torch"])"), "pytorch cu132, onnxruntime cu130");
    EXPECT_EQ(componentsOf(R"(["faster-whisper", "torch"])"), "pytorch cu126, ctranslate2 cu128");
}

TEST(PlanExample, LinuxGetsCurrentTensorFlowAndMxnet19WithNvidiasWheels) {
    Machine machine = pc({rtx3060}, "560.35.03");
    EXPECT_THAT(warnings(plan(machine, R"("stack": "mxnet")")), HasSubstr("RTX 3060 under WSL2"));
    machine.os = OsFamily::Linux;
    const Json tensorflow = plan(machine, R"("stack": "tensorflow")");
    EXPECT_EQ(choice(tensorflow), "2.22.1 cu125 keep");
    EXPECT_THAT(tensorflow["requirements"].dump(), HasSubstr("nvidia-cudnn-cu12"));
    const Json mxnet = plan(machine, R"("stack": "mxnet")");
    EXPECT_EQ(choice(mxnet), "1.9.1 cu112 keep");
    EXPECT_EQ(mxnet["framework"]["package"], "mxnet-cu112");
    EXPECT_THAT(mxnet["requirements"].dump(), HasSubstr("nvidia-nccl-cu11"));
}

TEST(PlanToolkit, OnlyWhatIsMissingNeedsAnAdministrator) {
    Machine machine = pc({rtx3060}, "560.94");
    machine.visualCppRuntime = version("14.44");
    const auto adminSteps = [&](const char* stack = "tensorflow") {
        QStringList kinds;
        for (const Step& step :
             must(tryPlan(machine, QByteArray(R"("stack": ")") + stack + '"')).steps) {
            if (step.needsAdmin) {
                kinds.append(step.kind());
            }
        }
        return kinds.join(' ');
    };
    EXPECT_EQ(adminSteps("pytorch"), "");
    EXPECT_EQ(adminSteps(), "cuda cudnn cuda-path");
    machine.toolkits = {{version("11.2"), "C:/cuda", version("8.0.5")}};
    EXPECT_EQ(adminSteps(), "cudnn cuda-path");
    machine.toolkits[0].cudnn = version("8.6.0"); // It lacks zlibwapi.dll.
    EXPECT_EQ(adminSteps(), "cudnn cuda-path");
    machine.toolkits[0].hasZlib = true;
    EXPECT_EQ(adminSteps(), "cuda-path");
    machine.canElevate = false;
    EXPECT_EQ(adminSteps(), "");
    EXPECT_EQ(plan(machine, R"("stack": "tensorflow")")["cuda"]["scope"], "system");
    machine.toolkits[0].reusable = false;
    EXPECT_THAT(plan(machine, R"("stack": "tensorflow")")["requirements"].dump(),
                HasSubstr("nvidia-cudnn-cu11==8.9.5.29"));
    machine.gpus[0].pciId = rtx2080Ti;
    EXPECT_THAT(warnings(plan(machine, R"("stack": "mxnet")")),
                HasSubstr("Administrator rights are needed"));
}

TEST(PlanDriver, AWorkingOneIsKeptForARecentRelease) {
    const Json kept = plan(pc({rtx3060}, "560.94"));
    EXPECT_EQ(choice(kept), "2.14.1 cu126 keep");
    EXPECT_THAT(warnings(kept), HasSubstr("2.16.0 is newer"));
    EXPECT_EQ(choice(plan(pc({rtx3060}, "560.94"), R"("driver": "latest")")),
              "2.16.0 cu132 upgrade");
    EXPECT_EQ(choice(plan(pc({rtx3060}, "472.12"))), "2.16.0 cu132 upgrade");
    EXPECT_EQ(choice(plan(pc({rtx3060}, "472.12"), R"("driver": "keep")")), "2.7.1 cu118 keep");
    EXPECT_EQ(choice(plan(pc({rtx3060}), R"("driver": "keep")")), "2.16.0 cpu none");
    EXPECT_EQ(choice(plan(pc({rtx3060}, "591.86"), R"("driver": "566.36")")),
              "2.14.1 cu126 install");
}

TEST(PlanDriver, WithoutAdministratorRightsAnOlderReleaseWillDo) {
    Machine student = pc({rtx3060}, "472.12");
    student.canElevate = false;
    EXPECT_EQ(choice(plan(student)), "2.7.1 cu118 keep");
    EXPECT_EQ(plan(student, R"("stack": "tensorflow")")["cuda"]["scope"], "environment");
}

TEST(PlanDriver, NeverSwitchesACardOff) {
    EXPECT_THAT(shown(tryPlan(pc({gtx1050}), R"("driver": "591.86")")), HasSubstr("would disable"));
    EXPECT_EQ(choice(plan(pc({rtx3060, gt730}))), "2.7.1 cu118 install");
    EXPECT_THAT(warnings(plan(pc({rtx3060, gt710Fermi}))),
                HasSubstr("would disable the NVIDIA GeForce GT 710"));
}

TEST(PlanCards, OneBuildCoversAllOrTheOneLeftOutIsNamed) {
    EXPECT_EQ(choice(plan(pc({gtx1050, rtx3060}, "581.80"))), "2.14.1 cu126 keep");
    const Json split = plan(pc({gtx1050, rtx5060}, "581.80"), R"("stack": "pytorch==2.14")");
    EXPECT_EQ(split["gpus"], Json{"NVIDIA GeForce RTX 5060"});
    EXPECT_THAT(warnings(split), HasSubstr("GTX 1050 is left out"));
    EXPECT_EQ(choice(plan(pc({gtx1050, rtx5060}, "591.86"))), "2.16.0 cu132 keep");
}

TEST(PlanCards, OneNewerThanTheCatalogGetsTheNewestBuild) {
    Machine future = pc({"10de:3500"}, "700.10");
    EXPECT_EQ(choice(plan(future)), "2.16.0 cu134 keep");
    future.gpus[0].capability = version("14.0");
    EXPECT_THAT(warnings(plan(future)), HasSubstr("newer than this program's catalog"));
}

TEST(PlanVersions, AnyPatchGetsItsOwnCompanions) {
    const auto requirements = [](const QByteArray& members) {
        return plan(pc({rtx3060}, "591.86"), members)["requirements"];
    };
    EXPECT_EQ(requirements(R"("stack": "pytorch==2.0.0")"),
              (Json{"torch==2.0.0+cu118", "torchvision==0.15.1+cu118", "torchaudio==2.0.1+cu118",
                    "numpy<2"}));
    EXPECT_EQ(requirements(R"("stack": "pytorch==2.12.0")")[2], "torchaudio==2.11.0+cu130");
    EXPECT_EQ(requirements(R"("stack": "pytorch==2.4.0")").back(), "numpy<2");
    EXPECT_EQ(requirements(R"("stack": "pytorch==2.5.1+cu118")")[0], "torch==2.5.1+cu118");
    EXPECT_EQ(requirements(R"("cuda": "11.3")")[0], "torch==1.12.1+cu113");
    EXPECT_EQ(requirements(R"("python": "3.8")")[0], "torch==2.4.1+cu124");
    EXPECT_EQ(requirements(R"("packages": ["torchvision==0.16.1"])")[0], "torch==2.1.1+cu121");
}

TEST(PlanVersions, RequirementsChooseTheStack) {
    const Machine machine = pc({rtx3060}, "591.86");
    EXPECT_EQ(choice(plan(machine, R"("packages": ["tensorflow-gpu==2.9.1"])")),
              "2.9.1 cu112 keep");
    const Json yolo = plan(machine, R"("packages": ["torch>=2.1,<2.4.1", "ultralytics"])");
    EXPECT_EQ(yolo["stack"], "yolo");
    EXPECT_EQ(yolo["framework"]["name"], "pytorch");
    EXPECT_EQ(choice(yolo), "2.3.1 cu121 keep");
    EXPECT_EQ(choice(plan(machine, R"("packages": ["torch==2.1.0+cpu"])")), "2.1.0 cu121 keep");
}

TEST(PlanVersions, WhatCannotBeHadNamesTheNearest) {
    const Machine machine = pc({rtx3060}, "591.86");
    EXPECT_THAT(shown(tryPlan(machine, R"("stack": "torch")")),
                HasSubstr("nearest is \"pytorch\""));
    EXPECT_THAT(shown(tryPlan(machine, R"("stack": "pytorch==1.4")")),
                HasSubstr("nearest is PyTorch 1.7.1"));
    EXPECT_THAT(shown(tryPlan(machine, R"("stack": "tensorflow==1.12")")),
                HasSubstr("meets: tensorflow==1.12"));
    EXPECT_THAT(shown(tryPlan(machine, R"("stack": "tensorflow==2.10", "python": "3.12")")),
                HasSubstr("3.7 to 3.10"));
    EXPECT_THAT(shown(tryPlan(machine, R"("cuda": "10.2")")), HasSubstr("no build for CUDA 10.2"));
    Machine withoutAvx = machine;
    withoutAvx.hasAvx = false;
    EXPECT_THAT(shown(tryPlan(withoutAvx, R"("stack": "tensorflow")")), HasSubstr("AVX"));
}

TEST(PlanProject, APinThatCannotUseTheCardIsReplacedOnlyWithConsent) {
    const Machine blackwell = pc({rtx5060}, "591.86");
    const QByteArray pins = R"("packages": ["torch==1.12.1+cu113", "torchvision==0.13.1"])";
    const Json asked = plan(blackwell, pins);
    EXPECT_EQ(choice(asked), "1.12.1 cpu none");
    EXPECT_EQ(asked["offer"]["flags"], "--nearest-version");
    EXPECT_THAT(asked["offer"]["proposal"].dump(), HasSubstr("torch==2.7.1"));
    const Json taken = plan(blackwell, pins + R"(, "nearest_version": true)");
    EXPECT_EQ(taken["requirements"][1], "torchvision==0.22.1+cu128");
    EXPECT_THAT(warnings(taken), HasSubstr("nearest is used: torch==2.7.1"));

    const Machine pascal = pc({gtx1050}, "582.28");
    EXPECT_EQ(choice(plan(pascal, pins + R"(, "nearest_version": true)")), "1.12.1 cu113 keep");
    EXPECT_EQ(choice(plan(pascal, R"("stack": "pytorch==2.15", "nearest_version": true)")),
              "2.14.1 cu126 keep");
    EXPECT_TRUE(plan(pc({}), pins)["offer"].is_null());
    EXPECT_TRUE(plan(blackwell, pins + R"(, "accelerator": "cpu")")["offer"].is_null());
    EXPECT_TRUE(plan(blackwell, R"("stack": "tensorflow==2.9")")["offer"].is_null());
}

TEST(PlanProject, PinsChooseThePythonThatHasTheirWheels) {
    const Machine machine = pc({rtx3060}, "591.86");
    const Json older = plan(machine, R"("packages": ["numpy==1.21.6", "torch"])");
    EXPECT_EQ(older["python"], "3.10");
    EXPECT_EQ(older["framework"]["version"], "2.14.1");
    EXPECT_EQ(plan(machine, R"("packages": ["numpy<1.26"])")["python"], "3.11");
    EXPECT_EQ(plan(machine, R"("packages": ["numpy>=1.18", "scipy"])")["python"], "3.12");
    EXPECT_EQ(plan(machine, R"("packages": ["opencv-python==4.5.5.64"])")["requirements"].back(),
              "numpy<2");
    EXPECT_EQ(plan(machine, R"("packages": ["opencv-python>=4.5"])")["requirements"].back(),
              "opencv-python>=4.5");
    const Json named = plan(machine, R"("packages": ["numpy==1.21.6"], "python": "3.12")");
    EXPECT_THAT(warnings(named), HasSubstr("no ready-made wheel for Python 3.12"));
    EXPECT_THAT(named["offer"].dump(), HasSubstr("numpy==1.26.0"));
}

/// The pins that decide, from the requirements of three public projects.
TEST(PlanProject, PublicProjectsOnANewAndAnOldCard) {
    const QByteArray yolov5 = R"(["numpy>=1.23.5", "pillow>=10.3.0", "torch>=1.8.0",
                                  "torchvision>=0.9.0", "ultralytics>=8.4.62"])";
    const QByteArray zero123 =
        R"(["torch==1.12.1", "torchvision==0.13.1", "opencv-python==4.5.5.64"])";
    const QByteArray yolov4 = R"(["scipy==1.2.1", "numpy==1.17.0", "torch==1.2.0",
                                  "torchvision==0.4.0", "Pillow==8.2.0", "matplotlib==3.1.2",
                                  "opencv_python==4.1.2.30", "h5py==2.10.0"])";
    const auto on = [](const char* card, const QByteArray& packages) {
        const Json made =
            plan(pc({card}, "582.28"), R"("nearest_version": true, "packages": )" + packages);
        EXPECT_THAT(warnings(made), Not(HasSubstr("no ready-made wheel")));
        return choice(made) + ' ' + made["python"].get<std::string>();
    };
    EXPECT_EQ(on(rtx5060, yolov5), "2.16.0 cu132 keep 3.12");
    EXPECT_EQ(on(gtx1050, yolov5), "2.14.1 cu126 keep 3.12");
    EXPECT_EQ(on(rtx5060, zero123), "2.7.1 cu128 keep 3.12");
    EXPECT_EQ(on(gtx1050, zero123), "1.12.1 cu116 keep 3.10");
    EXPECT_EQ(on(rtx5060, yolov4), "2.7.1 cu128 keep 3.9");
    EXPECT_EQ(on(gtx1050, yolov4), "1.7.1 cu110 keep 3.7");
}

TEST(PlanPython, AnInstalledOneIsUsedOnlyIfItFits) {
    Machine machine = pc({rtx3060}, "591.86");
    machine.pythons = {{version("3.12.1"), "32-bit", false},
                       {version("3.12.2"), "anaconda", true, true},
                       {version("3.9.13"), "too-old"}};
    EXPECT_EQ(must(tryPlan(machine)).interpreter, "");
    machine.pythons.push_back({version("3.13.1"), "fits"});
    EXPECT_EQ(must(tryPlan(machine)).interpreter, "fits");
}

} // namespace gpuready
