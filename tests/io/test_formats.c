/* The formats that declare themselves: Matrix Market, KONECT, Pajek and UCINET DL. */
#include "read_cases.h"

static void matrix_market_is_read(void **)
{
    static const read_case CASES[] = {
        {"%%MatrixMarket matrix coordinate real general\n% \"note\n\n2 3 3\n1 1 1.5\n1 2 0\n 2\t3  "
         "2 \n",
         "2x3 1>1=1.5 2>3=2",
         {}},
        {"%%MatrixMarket matrix ARRAY Real General\r\n2 3\r\n1.5\r\n0\r\n0\r\n0\r\n0\r\n2",
         "2x3 1>1=1.5 2>3=2",
         {}},
        {"%%MatrixMarket matrix coordinate pattern general\n3 3 3\n2 1\n% note\n1 2\n1 2\n",
         "3x3 1>2=2 2>1=1",
         {}},
        {"%%MatrixMarket matrix coordinate integer symmetric\n2 2 2\n1 1 4\n2 1 3\n",
         "2x2 1>1=4 1>2=3 2>1=3",
         {}},
        {"%%MatrixMarket matrix array real symmetric\n2 2\n4\n3\n0\n", "2x2 1>1=4 1>2=3 2>1=3", {}},
        {"%%MatrixMarket matrix coordinate real general\n1 2 2\n1 1 0\n1 2 7\n",
         "1x2 1>2=1",
         {.binary = 1}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void matrix_market_errors_name_their_cause(void **)
{
    static const read_case CASES[] = {
        {"%%MatrixMarket matrix coordinate real general\n", "!truncated", {}},
        {"%%MatrixMarket matrix coordinate real general\n2 2 3\n1 1 1\n2 2 1\n",
         "!line 4: the file is truncated: it has 2 of the 3",
         {}},
        {"%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1\n2 2",
         "!line 4, column 3",
         {}},
        {"%%MatrixMarket matrix array real general\n2 2\n1\n2\n3\n", "!truncated", {}},
        {"%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1\n2 2 1\n1 2 1\n",
         "!line 5: there are more than the 2",
         {}},
        {"%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1\n2 3 1\n",
         "!line 4, column 2: the column is 3",
         {}},
        {"%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1\n0 1 1\n",
         "!line 4, column 1",
         {}},
        {"%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1\n18446744073709551617 1 1\n",
         "!line 4, column 1",
         {}},
        {"%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1\n2 1.5\n", "!line 4", {}},
        {"%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1\n2 2 -1\n",
         "!line 4, column 3",
         {}},
        {"%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1\n2 2 1,5\n",
         "!line 4, column 3",
         {}},
        {"%%MatrixMarket matrix coordinate real general\n1000000000 1000000000 1\n1 1 1\n",
         "!max-nodes option",
         {}},
        {"%%MatrixMarket matrix coordinate real general\n2 2 999999999999999\n1 1 1\n",
         "!truncated",
         {}},
        {"%%MatrixMarket matrix array pattern general\n1 1\n2\n", "!cannot be a pattern", {}},
        {"%%MatrixMarket matrix coordinate complex general\n", "!\"complex\"", {}},
        {"%%MatrixMarket matrix coordinate real symmetric\n2 3 0\n", "!square", {}},
        {"%%MatrixMarket matrix coordinate real symmetric\n2 2 2\n1 2 1\n2 1 1\n",
         "!both sides",
         {}},
        {"Title\n%%MatrixMarket matrix coordinate real general\n1 1 1\n1 1 1\n",
         "!skip option",
         {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void konect_is_read(void **)
{
    static const read_case CASES[] = {
        {"% bip unweighted\n% 2 3 3\n1 1 \n2 3 \n", "3x3 1>1=1 2>3=1", {}},
        {"% bip posweighted\n1\t1\t1.5\t99\n2 3 2 98\n", "2x3 1>1=1.5 2>3=2", {}},
        {"% bip posweighted\n1 1 1\n2 4 0\n", "2x4 1>1=1", {}},
        {"% bip positive\n% 3 1 1\n1 1 3\n", "1x1 1>1=3", {}},
        {"% bip unweighted\n% 3 2 2\n1 1\n2 2\n", "!truncated", {}},
        {"% bip unweighted\n% 2 2 2\n1 1\n2 3\n", "!line 4, column 2", {}},
        {"% bip unweighted\n1 1\n2000000000 1\n", "!max-nodes", {}},
        {"% bip unweighted\n% 2 x 2\n1 1\n", "!the number of rows", {}},
        {"% bip unweighted\n1 1\n", "!format edges, not konect", {.columns = {"1", "2"}}},
        {"% bip positive\n1 1\n1 2 3\n2 2\n", "2x2 1>1=1 1>2=3 2>2=1", {}},
        {"% bip positive\n% 3 1 1\n1 1 3\n", "1x1 1>1=1", {.binary = 1}},
        {"% bip weighted\n1 1 4\n1 2 0\n", "!line 3, column 3: the rating \"0\"", {}},
        {"% bip weighted\n1 1 4\n1 2 0\n2 1 -3\n", "2x2 1>1=1 1>2=1 2>1=1", {.binary = 1}},
        {"% bip signed\n1 1 1\n2 1 0\n3 1 -1\n",
         "3x1 1>1=1 2>1=0.5",
         {.transform = BICOMM_TRANSFORM_COLUMN_MINMAX}},
        {"% bip multiweighted\n1 1 4 7\n1 1 2 8\n", "!ratings do not add up", {}},
        {"% bip multiweighted\n1 1 4 7\n1 2 2 8\n", "1x2 1>1=4 1>2=2", {}},
        {"% bip multiposweighted\n1 1 4 7\n1 1 2 8\n", "1x1 1>1=6", {}},
        {"% bip dynamic\n1 1 +1 1\n1 2 +1 2\n1 1 -1 3\n1 2 -1 4\n1 2 +1 5\n", "1x2 1>2=1", {}},
        {"% bip dynamic\n1 1 +1 1\n1 2 +1 2\n1 1 -1 3\n", "1x2 1>2=1", {.binary = 1}},
        {"% bip dynamic\n1 1 +1 1\n1 2 -1 2\n", "!do not alternate", {}},
        {"% sym unweighted\n1 2\n", "!format option to edges", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void pajek_is_read(void **)
{
    static const read_case CASES[] = {
        {"% note\n*Network n\n*Vertices 4 2\n1 \"a\"\n2 b 0.1 0.2\n3 \"x\"\n4 \"y\"\n*Arcs\n3 1 "
         "1.5\n*Edges\n2 4 2 c Blue\n",
         "2x2 a>x=1.5 b>y=2",
         {}},
        {"*Vertices 4 2\n1 \"a\"\n2 b 0.1 0.2\n3 \"x\"\n4 \"y\"\n*matrix\n1.5 0\n0 2\n*Partition "
         "p\n*Vertices 4\n1\n",
         "2x2 a>x=1.5 b>y=2",
         {}},
        {"*Vertices 4 2\n1 \"a\"\n2 b 0.1 0.2\n3 \"x\"\n4 \"y\"\n*Edgeslist\n1 3\n*Edges\n2 4 c "
         "Blue\n",
         "2x2 a>x=1 b>y=1",
         {}},
        {"*Vertices 5\n*Edges\n1 4\n5 2\n", "3x2 1>1=1 2>2=1", {}},
        {"*Vertices 3 2\n2 a\n1 a\n*Edges\n1 3\n2 3\n", "2x1 a>1=1 a #2>1=1", {}},
        {"*Vertices 4 2\n1 \"a\"\n2 b 0.1 0.2\n3 \"x\"\n4 \"y\"\n*Edges\n1 3\n1 2\n",
         "!line 8, column 2: vertices 1 and 2 are on the same side",
         {}},
        {"*Vertices 3\n*Edges\n1 2\n2 3\n", "!line 4, column 2", {}},
        {"*Vertices 4 2\n1 \"a\"\n2 b 0.1 0.2\n3 \"x\"\n4 \"y\"\n*Edges\n1 5\n",
         "!outside 1 to 4",
         {}},
        {"*Vertices 4 2\n1 \"a\"\n2 b 0.1 0.2\n3 \"x\"\n4 \"y\"\n*Edges\n1 3 NaN\n",
         "!line 7, column 3",
         {}},
        {"*Vertices 4 2\n1 \"a\"\n2 b 0.1 0.2\n3 \"x\"\n4 \"y\"\n*Matrix\n1 0\n0\n",
         "!truncated",
         {}},
        {"*Vertices 4 2\n1 \"a\"\n2 b 0.1 0.2\n3 \"x\"\n4 \"y\"\n*Edges :1\n1 3\n*Edges :2\n2 4\n",
         "!second relation",
         {}},
        {"*Vertices 4 2\n1 \"a\"\n2 b 0.1 0.2\n3 \"x\"\n4 \"y\"\n*Vertices 4 2\n1 \"a\"\n2 b 0.1 "
         "0.2\n3 \"x\"\n4 \"y\"\n",
         "!second network",
         {}},
        {"*Vertices 2 1\n1 Rosa canina\n2 x\n*Edges\n1 2\n", "!line 2, column 3: \"canina\"", {}},
        {"*Vertices 2 1\n1 a ic Red\n2 x [1-5]\n*Edges\n1 2\n", "1x1 a>x=1", {}},
        {"*Vertices 4 2\n*Arcs\n*Arcs :1 \"r\"\n1 3\n*Edges :1\n2 4\n", "2x2 1>1=1 2>2=1", {}},
        {"*Vertices 4 2\n*Arcs\n1 3\n*Arcs :2\n2 4\n", "!line 5, column 1: a second relation", {}},
        {"*Vertices 4 2\n*Edges\n2: 1 3 5\n2: 2 4\n", "2x2 1>1=5 2>2=1", {}},
        {"*Vertices 4 2\n*Edges\n1: 1 3\n2: 2 4\n", "!second relation", {}},
        {"*Vertices 2 1\n1 \"a\\\" 0.1 0.2\n2 \"x\"\n*Edges\n1 2\n", "1x1 a\\>x=1", {}},
        {"# note\n*Vertices 4\n1 a\n2 b\n3 x\n4 y\n*Bipartite 3\n# links\n1 4 2\n",
         "2x2 a>y=2",
         {}},
        {"*Bipartite 3\n1 3\n4 2 0.5\n", "2x2 1>1=1 2>2=0.5", {}},
        {"*Vertices 3\n*Links\n1 3 2\n", "2x1 1>1=2", {}},
        {"*Vertices 3\n*Bipartite 1\n", "!cannot start at vertex 1", {}},
        {"*Vertices 2 2\n", "!the size of the first mode is 2", {}},
        {"*Vertices 2 1\n*Paths\n", "!\"*Paths\" is not a Pajek section", {}},
        {"*Vertices 2\n*Matrix\n0 1\n", "!needs the number of rows", {}},
        {"*Vertices 2 1\n*Edges\n1\n", "!line 3, column 2", {}},
        {"1 2\n*Vertices 2 1\n", "!line 1", {}},
        {"*Vertices 2000000000 5\n", "!max-nodes", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void dl_is_read(void **)
{
    static const read_case CASES[] = {
        {"DL NR=2, NC = 2\nROW LABELS:\na,b\nCOL LABELS: \"x\" y\nDATA:\n1.5 0 0\n2\n",
         "2x2 a>x=1.5 b>y=2",
         {}},
        {"dl nr 2 nc 2 labels embedded data:\nx y\na 1.5 0\nb 0 2\n", "2x2 a>x=1.5 b>y=2", {}},
        {"dl n=2\nlabels:\np q\ndata:\n0 1\n1 0\n", "2x2 p>q=1 q>p=1", {}},
        {"dl nr=3 nc=2 format=edgelist2\nlabels embedded:\ndata:\na x 1.5\nb y 2\n",
         "3x2 a>x=1.5 b>y=2",
         {}},
        {"dl nr=2 nc=3 format=nodelist2\ndata:\n2 1 3\n", "2x3 2>1=1 2>3=1", {}},
        {"dl nr=2 nc=2\ndata:\n1 0 0\n", "!truncated", {}},
        {"dl nr=1 nc=2\ndata:\n1 0 0\n", "!line 3, column 3", {}},
        {"dl nr=3 nc=1 row labels:\na b\ndata:\n1 1 1\n", "!more labels", {}},
        {"dl nr=1 nc=2 format=fm diagonal present\nmatrix labels: m\ndata : 1 2\n",
         "1x2 1>1=1 1>2=2",
         {}},
        {"dl nr=2 nc=2 format=el2\ndata:\n2 1\n1 2 3\n", "2x2 1>2=3 2>1=1", {}},
        {"dl nr=2 nc=2 format=el2\ndata:\n2 1 1 1\n", "!line 3, column 4: expected 3 fields", {}},
        {"dl nr=2 nc=2 format=el2\ndata: 1 1\n", "!start on a new line", {}},
        {"dl n=2 nr=2\n", "!each size only once", {}},
        {"dl nr=2\ndata:\n1 1\n", "!must give NR and NC", {}},
        {"dl nr=1 nc=2 labels: a\n", "!one list of labels for each side", {}},
        {"dl n=1 row labels: a\nrow labels embedded\ndata:\na 1\n", "1x1 a>1=1", {}},
        {"dl nr=2 nc=2 row labels: a b\ncolumn labels: x y\nlabels embedded data:\n"
         "Y X\nb 2 0\na 0 1\n",
         "2x2 a>x=1 b>y=2",
         {}},
        {"dl n=1 row labels: a\nrow labels embedded data:\nb 1\n", "!\"b\" is not among", {}},
        {"dl labels embedded nr=1 nc=2 format=el2\ndata:\nAnn x\nANN y\n",
         "1x2 Ann>x=1 Ann>y=1",
         {}},
        {"dl nr=1 nc=2 format=nl2\ndata:\n1 1 1 2\n1 2\n", "1x2 1>1=1 1>2=1", {}},
        {"dl n=1 colour=red\n", "!a DL keyword", {}},
        {"dl n=1\n", "!truncated", {}},
        {"dl n=2 nm=2\n", "!single matrix", {}},
        {"dl n=2 format=edgelist1\n", "!two-mode format", {}},
        {"dl nr=1 nc=1 format=el2 labels embedded data:\na x\nb x\n", "!line 3, column 1", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matrix_market_is_read),
        cmocka_unit_test(matrix_market_errors_name_their_cause),
        cmocka_unit_test(konect_is_read),
        cmocka_unit_test(pajek_is_read),
        cmocka_unit_test(dl_is_read),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
