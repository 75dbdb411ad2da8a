/* The scanner: text to tokens. */
#ifndef CLI_GO_SCAN_H
#define CLI_GO_SCAN_H

#include "source.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_KEYWORD,
    TOKEN_SIGN,    /* an operator or punctuation */
    TOKEN_NEWLINE, /* the semicolon that the end of a line implies; its text is ";" */
    TOKEN_INTEGER,
    TOKEN_FLOAT,
    TOKEN_IMAGINARY,
    TOKEN_RUNE,
    TOKEN_STRING
} TokenKind;

typedef struct Token {
    TokenKind kind;
    GoStr text;
    int at, end;
} Token;

GO_SLICE(Tokens, Token);

/* The last token is TOKEN_END. Every literal is well formed. */
Tokens scan(Source *source, GoStr text);

#endif
