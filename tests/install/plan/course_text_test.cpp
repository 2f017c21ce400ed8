#include "core/install/plan/course_text.h"
#include "tests/support/helpers.h"

#include <random>

namespace gpuready {
namespace {

Result<Answers> answersOfCourse(const QString& text, const Answers& given = {}) {
    static const Catalog catalog = must(loadCatalog());
    return withCourse(given, text, catalog);
}

/// "stack|version|packages|python|cuda"
std::string courseOf(const QString& text, const Answers& given = {}) {
    const auto answers = answersOfCourse(text, given);
    if (!answers) {
        return shown(answers);
    }
    QStringList packages;
    for (const Requirement& package : answers->packages) {
        packages.append(package.text());
    }
    return QStringList{answers->stack, answers->stackVersion.text(), packages.join(' '),
                       answers->python.text(), answers->cuda.text()}
        .join('|')
        .toStdString();
}

std::string notesOn(const QString& text, const Answers& given = {}) {
    return translated(must(answersOfCourse(text, given)).courseNotes).join('\n').toStdString();
}

} // namespace

TEST(CourseText, CommandsKeepEveryPackage) {
    EXPECT_EQ(courseOf("pip install torchvision==0.13.1+cu113 torch==1.12.1+cu113"),
              "pytorch|1.12.1|torchvision==0.13.1||11.3");
    EXPECT_EQ(courseOf("conda create -n dl python=3.9 -y\r\nconda activate dl\r\n"
                       "conda install pytorch==2.1.2 \\\n pytorch-cuda=11.8 -c pytorch\n"
                       "然后运行pip install rare-kit \"numpy<2\"即可。"),
              "pytorch|2.1.2|rare-kit numpy<2|3.9|11.8");
    EXPECT_EQ(courseOf("pip3 install torch torchvision --index-url https://example.org/whl/cu126"),
              "pytorch||torchvision||12.6");
    EXPECT_EQ(courseOf("pip install tensorflow==2.9 matplotlib jupyter"),
              "tensorflow|2.9|matplotlib jupyter||");
    EXPECT_EQ(courseOf("pip install mxnet-cu101==1.7.0"), "mxnet|1.7.0|||10.1");
}

TEST(CourseText, SentencesAreRead) {
    EXPECT_EQ(courseOf("PyTorch 1.10 with CUDA 11.3, Python 3.8."), "pytorch|1.10||3.8|11.3");
    EXPECT_EQ(courseOf("请安装tensorflow-gpu 版本为２.１０，python3.9，cuDNN 8.1"),
              "tensorflow|2.10||3.9|");
    EXPECT_EQ(courseOf("YOLOv8 on torch 2.0"), "yolo||torch==2.0.*||");
    EXPECT_EQ(courseOf("PyTorch 1.8 or later, for rich datasets"), "pytorch||torch>=1.8||");
    EXPECT_EQ(courseOf("请安装《动手学深度学习》的 d2l 包和 jupyter、sklearn"),
              "||d2l jupyter scikit-learn||");
    EXPECT_THAT(courseOf("chapter 3.1"), HasSubstr("No framework or version"));
}

TEST(CourseText, NothingIsTakenForSomethingElse) {
    EXPECT_EQ(courseOf("本课程使用飞桨 PaddlePaddle 2.6，CUDA 11.8"), "paddle|2.6|||11.8");
    EXPECT_EQ(courseOf("飞桨2.6，Python 3.9"), "paddle|2.6||3.9|");
    EXPECT_THAT(courseOf("昇思 2.2"), HasSubstr("uses MindSpore, which GPU Ready cannot"));
    const QString yolo = "实验环境：Python3.8＋PyTorch1.13.1＋CUDA11.7，YOLOv5 7.0，Oddkit 2.0";
    EXPECT_EQ(courseOf(yolo), "pytorch|1.13.1||3.8|11.7");
    EXPECT_EQ(notesOn(yolo),
              "Understood from the course's text: PyTorch 1.13.1, Python 3.8, CUDA 11.7\n"
              "YOLOv5 7.0 is a project and not a package. Download it, and give its folder as the "
              "project.\nNot understood in the course's text, and so not used: Oddkit 2.0");
}

TEST(CourseText, AnyMixOfPiecesGivesAnswersThatCanBeStored) {
    const QStringList pieces =
        QString("pip install |conda install "
                "|torch|python|CUDA|YOLOv|飞桨|包|d2l|==|>=|=|1|.|2.0|+cu118|"
                " | |\n|\\|\"|，|;|-e |-r |-i |[|]|@|git+https://h/a|(|*|--|#|$")
            .split('|');
    std::mt19937 random(1);
    int understood = 0;
    for (int round = 0; round < 1500; ++round) {
        QString text;
        for (int at = 0; at < 12; ++at) {
            text += pieces[std::uniform_int_distribution<qsizetype>(0, pieces.size() - 1)(random)];
        }
        if (const auto answers = answersOfCourse(text)) {
            ++understood;
            EXPECT_EQ(shown(answersFromJson(answersJson(*answers))), "ok") << text.toStdString();
        }
    }
    EXPECT_GT(understood, 50);
}

TEST(CourseText, TheUsersOwnAnswersStand) {
    const Answers given{.python = version("3.11"), .dating = Answers::Dating::Today};
    const QString text = "Python 3.8\npip install d2l==0.17.6";
    EXPECT_EQ(courseOf(text, given), "||d2l==0.17.6|3.11|");
    EXPECT_THAT(notesOn(text, given), HasSubstr("replace the course's: Python 3.8"));
    EXPECT_EQ(must(answersOfCourse(text, given)).dating, Answers::Dating::Today);
    EXPECT_EQ(must(answersOfCourse(text)).dating, Answers::Dating::Pins);
    EXPECT_EQ(must(answersOfCourse("pip install d2l")).dating, Answers::Dating::Auto);
}

} // namespace gpuready
