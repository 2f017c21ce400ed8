#include "core/base/text/address.h"
#include "core/base/text/secrets.h"
#include "tests/support/helpers.h"

namespace gpuready {

TEST(Address, AnyPasswordIsKeptForTheServerAndNeverShown) {
    for (const QString password :
         {"horse battery", "Xy\"7'", "p@ss", "a/b", "/ab", "a#b", "a?b=c", "100%", "%zz", "a\\b",
          "密码", "123456", "12/34", "12 34", "12#34", "a:b", "a@b/c@d.org?e", "%41 b", "[x]"}) {
        for (const QString server : {"127.0.0.1:8080", "example.org", "nexus"}) {
            const QString bare = "https://" + server + "/simple";
            const QString typed = "https://bob:" + password + '@' + server + "/simple";
            SCOPED_TRACE(typed.toStdString());
            const QString encoded = withAccountEncoded(typed);
            EXPECT_EQ(QUrl(encoded).password(), password);
            EXPECT_EQ(withAccountEncoded(encoded), encoded);
            EXPECT_EQ(shownUrl(QUrl(encoded)), bare);
            EXPECT_EQ(shownAddress(typed), bare);
            EXPECT_EQ(withoutPasswords("get " + typed + " failed"), "get " + bare + " failed");
        }
    }
}

TEST(Address, OneWithoutAnAccountStaysAsItIs) {
    for (const QString address :
         {"https://example.org/a@b.org/c", "https://example.org:8443/logo@2x.png",
          "http://127.0.0.1:80/a@b.org/", "http://[::1]:80/a@b.org/", "file://C:/me@b.org/x",
          R"(C:\me@work\env)", "default"}) {
        EXPECT_EQ(withAccountEncoded(address), address);
        EXPECT_EQ(shownAddress(address), address);
    }
}

TEST(Address, AMistypedOneIsShownWithoutItsPasswordToo) {
    EXPECT_EQ(shownAddress("bob:a b@example.org/simple"), "example.org/simple");
    EXPECT_EQ(shownAddress("/work/https:/bob:a b@example.org/r.txt"),
              "/work/https:/example.org/r.txt");
    EXPECT_EQ(shownAddress("git+https://bob:pw@example.org/a.git@ab12"),
              "git+https://example.org/a.git@ab12");
}

TEST(Secrets, ACommandKeepsItsSettingsAndLosesItsKeys) {
    const QStringList command{"train.py",     "--api-key",       "plain", "--hf_token=a b",
                              "wandb.key=k1", "--epochs",        "10",    "--max-tokens",
                              "512",          "--sort-key",      "loss",  "--use-auth-token",
                              "--resume",     "q8Zr2LmX9pT4vB7n"};
    EXPECT_EQ(commandWithoutSecrets(command).join(' '),
              "train.py --api-key <removed> --hf_token=<removed> wandb.key=<removed> --epochs 10 "
              "--max-tokens 512 --sort-key loss --use-auth-token --resume <removed>");
    EXPECT_EQ(secretsInCommand(command), (QStringList{"plain", "a b", "k1"}));
}

TEST(Secrets, AreKnownByTheWordsBeforeThem) {
    for (const char* text :
         {"hub.login('opensesame')", "yolo login opensesame", "swanlab login -k opensesame",
          R"({"key":"opensesame"})", R"(db(pwd="opensesame"))", R"(api_key: str = "opensesame")",
          "setx HF_TOKEN opensesame", "密码：opensesame", "https://example.org/opensesame/simple/",
          "Max retries exceeded with url: /opensesame/simple/pip/"}) {
        EXPECT_THAT(withoutSecrets(text).toStdString(), Not(HasSubstr("opensesame")));
    }
}

TEST(Secrets, NamesInErrorsAreNotTakenForTokens) {
    const QString text = "Conv2DBackpropInput CUDAOutOfMemoryError libcudnn_ops_infer64_8.dll "
                         "manylinux2014_x86_64 _ZN2at4_ops5zeros4callEv 0x00007ff6a1b2c3d4 "
                         "https://example.org/whl/cu126/torch-2.5.1-cp312-cp312-win_amd64.whl";
    EXPECT_EQ(withoutSecrets(text), text);
}

} // namespace gpuready
