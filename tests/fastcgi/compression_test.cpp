#include "compression.hpp"

#include <random>

#include <gmock/gmock.h>

namespace sudoku::fastcgi {
namespace {

const std::string repetitive_text(2000, 'a');

http::Response compressed_for(const std::string& accepted, http::Response response) {
    compress(response, {.accept_encoding = accepted});
    return response;
}

http::Response reply_of_type(const std::string& type, const std::string& body = repetitive_text) {
    return {.headers = {{"Content-Type", type}}, .body = body};
}

// tests/server/web_servers.test.js unpacks the replies with another library.
TEST(Compression, FollowsTheWishesOfTheRequest) {
    for (const char* accepted : {"gzip", "gzip, deflate, br, zstd", "br, GZip;q=0.1", "identity;q=0.5, gzip"}) {
        const http::Response response = compressed_for(accepted, reply_of_type("text/html; charset=utf-8"));
        EXPECT_EQ(response.header("Content-Encoding"), "gzip") << accepted;
        EXPECT_EQ(response.header("Vary"), "Accept-Encoding");
        EXPECT_THAT(response.body, ::testing::StartsWith("\x1f\x8b"));
        EXPECT_LT(response.body.size(), repetitive_text.size() / 4);
    }
    for (const char* accepted : {"", "br", "gzipped", "gzip;q=0", "gzip; q=0.000, *", "gzip;q=0.5, identity"}) {
        const http::Response response = compressed_for(accepted, reply_of_type("text/html"));
        EXPECT_EQ(response.header("Content-Encoding"), "") << accepted;
        EXPECT_EQ(response.header("Vary"), "Accept-Encoding");
        EXPECT_EQ(response.body, repetitive_text);
    }
}

TEST(Compression, TakesEveryKindOfTextAndAddsToVary) {
    for (const char* type : {"application/json", "application/atom+xml; charset=utf-8", "text/javascript"}) {
        http::Response response = reply_of_type(type);
        response.headers.push_back({"Vary", "Accept-Language"});
        response = compressed_for("gzip", response);
        EXPECT_EQ(response.header("Content-Encoding"), "gzip") << type;
        EXPECT_EQ(response.header("Vary"), "Accept-Encoding, Accept-Language");
    }
}

TEST(Compression, LeavesPicturesShortTextsAndStaticFiles) {
    http::Response file = reply_of_type("text/css");
    file.headers.push_back({"Cache-Control", "public, max-age=31536000, immutable"});
    for (const http::Response& given : {reply_of_type("image/png"), reply_of_type("text/plain", "ok\n"), file}) {
        const http::Response response = compressed_for("gzip", given);
        EXPECT_EQ(response.body, given.body);
        EXPECT_EQ(response.headers.size(), given.headers.size());
    }
}

TEST(Compression, LeavesATextThatWouldGrow) {
    std::mt19937 random(1);
    std::string noise(2000, '\0');
    for (char& byte : noise) byte = static_cast<char>(random());
    const http::Response response = compressed_for("gzip", reply_of_type("text/plain", noise));
    EXPECT_EQ(response.header("Content-Encoding"), "");
    EXPECT_EQ(response.body, noise);
}

}  // namespace
}  // namespace sudoku::fastcgi
