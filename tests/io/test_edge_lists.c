/* Edge lists as people and programs save them. */
#include "read_cases.h"

static void ids_are_text_and_each_side_has_its_own(void **)
{
    static const read_case CASES[] = {
        {"1 2\n2 1\n", "2x2 1>2=1 2>1=1", {}},
        {"true,no\nfalse,yes\n", "2x2 true>no=1 false>yes=1", {}},
        {"007,1\n7,2\n", "2x2 007>1=1 7>2=1", {}},
        {"a x 1\nb y 0\na x 2\n", "2x2 a>x=3", {}},
        {"a x 5\nb y 0\na x 2\n", "2x2 a>x=1", {.binary = 1}},
        {"a x", "1x1 a>x=1", {}},
        {"1 0 0\n0 1 0\n0 0 1\n", "2x2 0>0=1", {.format = BICOMM_FORMAT_EDGES}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void separators_and_line_ends_do_not_matter(void **)
{
    static const read_case CASES[] = {
        {"a\tx\t1.5\nb\ty\t2\n", "2x2 a>x=1.5 b>y=2", {}},
        {"a,x,1.5\r\nb,y,2", "2x2 a>x=1.5 b>y=2", {}},
        {"a;x;1,5\rb;y;2\r", "2x2 a>x=1.5 b>y=2", {}},
        {"a|x|1.5\n\n  \nb|y|2\n||\n", "2x2 a>x=1.5 b>y=2", {}},
        {"\uFEFF  a   x 15e-1 \nb y +2\n", "2x2 a>x=1.5 b>y=2", {}},
        {"a, x, 1.5,\n b ,y ,2,\n", "2x2 a>x=1.5 b>y=2", {}},
        {"\"a\",\"x\",\"1.5\"\n\"b\",\"y\",\"2\"\n", "2x2 a>x=1.5 b>y=2", {}},
        {"\"a\"\t\"x\"\t1.5\n\"b\"\t\"y\"\t2\n", "2x2 a>x=1.5 b>y=2", {}},
        {"sep=:\na:x:1.5\nb:y:2\n", "2x2 a>x=1.5 b>y=2", {}},
        {"a:x:1.5\nb:y:2\n", "2x2 a>x=1.5 b>y=2", {.separator = ':'}},
        {"1 2\t3\n2 1\t4\n", "2x2 1>2=3 2>1=4", {}},
        {"Patient 1,Symptom 2\nPatient 2,Symptom 3\n",
         "2x2 Patient 1>Symptom 2=1 Patient 2>Symptom 3=1",
         {}},
        {"k;p,x,1\nk;q,y,2\n", "2x2 k;p>x=1 k;q>y=2", {}},
        {"\"a, b\" x 1\n\"c, d\" y 2\n", "2x2 a, b>x=1 c, d>y=2", {}},
        {"a x 1,5\nb y 2,5\n", "!separator option", {}},
        {"a,b;c\nd,e;f\n", "!separator option", {}},
        {"a;x;1,5\nb;y;2,5\nc;3,5\n", "!line 3, column 3", {}},
        {"Ann x 1,5\nBo y 2\nCy y 2,5\n", "3x2 Ann>x=1.5 Bo>y=2 Cy>y=2.5", {}},
        {"a\nb\n", "!only one field", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void names_are_kept(void **)
{
    static const read_case CASES[] = {
        {"\"a\tb, c;\t1\n d \t\"e\" f\"\t2\n", "2x2 \"a>b, c;=1  d >\"e\" f\"=2", {}},
        {"\"a \"\"b\"\"\",\"c,d\"\n\"e\nf \",g\n", "2x2 a \"b\">c,d=1 e f >g=1", {}},
        {"\"a \\\"b\\\"\" x\n", "1x1 a \"b\">x=1", {}},
        {"#art,x\n# note\n%fat,y\n", "2x2 #art>x=1 %fat>y=1", {}},
        {"# of legs\tx\t6\nNA\tnull\t1\n",
         "2x2 # of legs>x=6 NA>null=1",
         {.missing = BICOMM_MISSING_KEEP}},
        {"<b>&\",=1+1\nЖук,花\n", "2x2 <b>&\">=1+1=1 Жук>花=1", {}},
        {" a \tx\t1\na\ty\t1\n", "1x2 a>x=1 a>y=1", {}},
        {"a \tx\t1\na\ty\t1\n", "2x2 a >x=1 a>y=1", {.trim = BICOMM_NO}},
        {"a b,x\na\u00A0b,y\n", "!trim option", {}},
        {"a b,x\n\"a\u00A0 b \",y\n", "1x2 a b>x=1 a b>y=1", {.trim = BICOMM_YES}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void headers_are_known_by_words_or_by_numbers_below(void **)
{
    static const read_case CASES[] = {
        {"Source,Target\na,x\nb,y\n", "2x2 a>x=1 b>y=1", {}},
        {"userId itemId\na x\nb y\n", "2x2 a>x=1 b>y=1", {}},
        {"V1,V2\na,x\nb,y\n", "2x2 a>x=1 b>y=1", {}},
        {"Pflanze,Gast,Besuche\na,x,1.5\nb,y,2\n", "2x2 a>x=1.5 b>y=2", {}},
        {"u v\n1 2\n", "1x1 1>2=1", {}},
        {"person1,crime1\nperson2,crime2\n", "2x2 person1>crime1=1 person2>crime2=1", {}},
        {"node1 node2\nnode3 node4\n", "2x2 node1>node2=1 node3>node4=1", {}},
        {"a x\nb y\n", "2x2 a>x=1 b>y=1", {}},
        {"X 1 5\n2 1 3\n", "2x1 X>1=5 2>1=3", {}},
        {"word,doc,count\nword,x,2\n", "1x1 word>x=2", {}},
        {"plant,bee\na,x\nb,y\n", "!header option", {}},
        {"plant,bee\na,x\nb,y\n", "2x2 a>x=1 b>y=1", {.header = BICOMM_YES}},
        {"user,item\na,x\n", "2x2 user>item=1 a>x=1", {.header = BICOMM_NO}},
        {"Frau,Fest\na,x\nb,x\na,x\nb,x\na,x\nb,x\na,x\nb,x\na,x\nb,x\na,x\nb,x\na,x\nb,x\na,x\nb,"
         "x\na,x\nb,x\na,x\nb,x\n",
         "!line 1, column 1: \"Frau\" and \"Fest\" are on no other line",
         {}},
        {"2 2 3\n1 1 5\n1 2 1\n2 2 7\n", "!line of sizes", {}},
        {"a,x,NA\nb,y,2\n", "!line 1, column 3", {}},
        {"a,x,3 kg\nb,y,2\n", "!line 1, column 3", {}},
        {"user,item\n", "!no edges", {}},
        {"user,item\na,x\nuser,item\nb,y\n", "!header option", {}},
        {"user,item\na,x\nuser,item\n", "!repeated header", {.columns = {"user", "item"}}},
        {",x,2\n,y,4\n", "!the first column is empty", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void titles_and_totals_never_become_edges(void **)
{
    static const read_case CASES[] = {
        {"Survey,,\n,,\n# by us\nuser,item,n\na,x,1.5\nb,y,2\n", "2x2 a>x=1.5 b>y=2", {}},
        {"Survey\na,x\nb,y\n", "!skip option to 1", {}},
        {"Survey\na,x\nb,y\n", "2x2 a>x=1 b>y=1", {.skip = 1}},
        {"Saved:,today\nuser,item\na,x\n", "!line 2, column 1: this looks like a header", {}},
        {"a,x,1\nb,y,2\nTotal,,3\n", "!line 3, column 2", {}},
        {"a,x,1\nb,y,2\nTotal,all,3\n", "!sum of the others", {}},
        {"a,x,1\nb,y,2\ntotal,y,1\n", "3x2 a>x=1 b>y=2 total>y=1", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void columns_are_chosen_or_asked_for(void **)
{
    static const read_case CASES[] = {
        {"user,item,rating,timestamp\na,x,1.5,978300760\nb,y,2,978300761\n",
         "2x2 a>x=1.5 b>y=2",
         {}},
        {"user,item,timestamp\na,x,978300760\nb,y,978300761\n", "2x2 a>x=1 b>y=1", {}},
        {"year,plant,bee\n2001,a,x\n2002,b,y\n", "2x2 a>x=1 b>y=1", {}},
        {"Weight,Target,Id,Source\n1.5,x,0,a\n2,y,1,b\n", "2x2 a>x=1.5 b>y=2", {}},
        {"plant,bee,visits per day,Remarks\na,x,1.5,ok\nb,y,2,\n", "2x2 a>x=1.5 b>y=2", {}},
        {"\"\",\"from\",\"to\",\"n\"\n\"1\",\"a\",\"x\",1.5\n\"2\",\"b\",\"y\",2\n",
         "2x2 a>x=1.5 b>y=2",
         {}},
        {"\"from\" \"to\"\n\"1\" 5 6\n\"2\" 7 8\n", "2x2 5>6=1 7>8=1", {}},
        {"site,plant,bee,count\ns,a,x,1\n", "!column 3: the role of \"bee\"", {}},
        {"site,plant,bee,count\ns,a,x,1.5\ns,b,y,2\n",
         "2x2 a>x=1.5 b>y=2",
         {.columns = {"Plant", "3", "count"}}},
        {"user,count,date,note\na,1,2001,ok\n",
         "!two columns of nodes",
         {.format = BICOMM_FORMAT_EDGES}},
        {"plant,bee,plot\na,x,1\nb,y,2\n", "!columns option", {}},
        {"user,item,count,score\na,x,1,2\n", "!may be \"count\" or \"score\"", {}},
        {"a x 978300760\nb y 978300761\n", "!timestamps", {}},
        {"1 2 5 978300760\n1 3 4 978300761\n", "1x2 1>2=5 1>3=4", {}},
        {"x a 9 9\ny b 9 9\n", "2x2 a>x=1 b>y=1", {.columns = {"2", "1"}}},
        {"user,item\na,x\n", "!no column \"who\"", {.columns = {"who", "item"}}},
        {"user,item\na,x\n", "1x1 x>a=1", {.columns = {" Item", " USER "}}},
        {"a,x\n", "!one column twice", {.columns = {"1", "1"}}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void empty_columns_are_skipped(void **)
{
    static const read_case CASES[] = {
        {"plant,,bee,count\na,,x,1.5\nb, ,y,2\n", "2x2 a>x=1.5 b>y=2", {}},
        {"\ta\tx\t\t1.5\n\tb\ty\t\t2\n", "2x2 a>x=1.5 b>y=2", {}},
        {",Survey,,\n,,,\n,user,item,n\n,a,x,1.5\n,b,y,2\n", "2x2 a>x=1.5 b>y=2", {}},
        {"Survey,,,\n,user,item,n\n,a,x,1.5\n,b,y,2\n", "2x2 a>x=1.5 b>y=2", {}},
        {",a,,x\n,b,,y\n", "2x2 a>x=1 b>y=1", {.header = BICOMM_NO, .columns = {"2", "4"}}},
        {",a,,x,1\n,b,,y,-2\n", "!line 2, column 5: the weight", {}},
        {",a,,x,1\n,b,,y,2\n,c,,z\n", "!line 3, column 5: expected 5 fields but found 4", {}},
        {",a,x,978300760\n,b,y,978300761\n", "!field 4 may hold timestamps", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void late_text_in_an_empty_column_is_an_error(void **)
{
    enum { LINES = 200 };
    char text[8 * LINES];
    int length = 0;
    for (int line = 1; line <= LINES; line++)
        length += snprintf(text + length, sizeof text - (size_t)length, ",a,%s,x\n",
                           line == LINES ? "b" : "");
    assert_true(
        matches_expected(&(read_case){text, "!line 200, column 3: \"b\" is in a column", {}}));
}

static void networkx_dictionaries_give_weights(void **)
{
    static const read_case CASES[] = {
        {"a x {'weight': 1.5}\nb y {'colour': 'red', 'weight': np.int64(2)}\n",
         "2x2 a>x=1.5 b>y=2",
         {}},
        {"a x {}\nb y {'kind': 1, 'year': 2}\n", "2x2 a>x=1 b>y=1", {}},
        {"a {b\tc} {}\n", "1x1 a>{b c} {}=1", {}},
        {"a x {}\nb y {'weight': 2\n", "!line 2, column 3", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void decimal_marks_are_never_guessed(void **)
{
    static const read_case CASES[] = {
        {"a;x;1,200\nb;y;0,5\n", "2x2 a>x=1.2 b>y=0.5", {}},
        {"a,x,1.200\n", "1x1 a>x=1.2", {}},
        {"a;x;7\nb;y;1,200\n", "!line 2, column 3: the comma", {}},
        {"a;x;1.200\n", "!decimal option", {}},
        {"a;x;1,200\n", "1x1 a>x=1.2", {.decimal = ','}},
        {"a;x;1,5\n", "!the decimal mark is a point", {.decimal = '.'}},
        {"a;x;1,5\nb;y;1.200\n", "!on line 1 has a comma", {}},
        {"a;x;1.200,5\n", "!thousands", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void errors_have_a_line_and_a_column(void **)
{
    static const read_case CASES[] = {
        {"a x 1\n\nb y -2\n", "!line 3, column 3: the weight \"-2\" is negative", {}},
        {"a x 1\r\nb y nan\r\n", "!line 2, column 3", {}},
        {"a x 1\nb y 1e999\n", "!infinite", {}},
        {"a x 1\nb y 1e-999\n", "!too small", {}},
        {"a x 1\nb y 2\nc z\n", "!line 3, column 3: expected 3 fields", {}},
        {"a,x\nb,y\nc,z,1\n", "!line 3, column 3: expected 2 fields", {}},
        {"a,x\n\"b\nc\",y\nd,\n", "!line 4, column 2", {}},
        {"a,x\nb,y\nc,\"z\n", "!line 3, column 2: this quote is never closed", {}},
        {"a,x\nb,y\n\"c\"d,z\n", "!line 3, column 1: text follows", {}},
        {"Ann Lee x\nBo Li y\n", "!if names hold spaces", {}},
        {"a x 0\n", "!no edges", {}},
        {"a x\n", "!must be auto, yes or no", {.trim = 3}},
        {"a x\n", "!must give the row and the column", {.columns = {"1"}}},
        {"", "!empty", {}},
        {"a x\nb y\n", "!skip option leaves no lines", {.skip = 2}},
        {"a x\nb y\n", "!4 nodes exceed", {.max_nodes = 3}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_are_text_and_each_side_has_its_own),
        cmocka_unit_test(separators_and_line_ends_do_not_matter),
        cmocka_unit_test(names_are_kept),
        cmocka_unit_test(headers_are_known_by_words_or_by_numbers_below),
        cmocka_unit_test(titles_and_totals_never_become_edges),
        cmocka_unit_test(columns_are_chosen_or_asked_for),
        cmocka_unit_test(empty_columns_are_skipped),
        cmocka_unit_test(late_text_in_an_empty_column_is_an_error),
        cmocka_unit_test(networkx_dictionaries_give_weights),
        cmocka_unit_test(decimal_marks_are_never_guessed),
        cmocka_unit_test(errors_have_a_line_and_a_column),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
