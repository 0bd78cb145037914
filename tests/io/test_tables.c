/* Biadjacency tables as people and programs save them. */
#include "read_cases.h"

static void labeled_tables_are_read(void **)
{
    static const read_case CASES[] = {
        {"\"\",\"x\",\"y\"\n\"a\",1,0\n\"b\",0,2.5\n", "2x2 a>x=1 b>y=2.5", {}},
        {"\"\";\"x\";\"y\"\n\"a\";1;0\n\"b\";0;2,5\n", "2x2 a>x=1 b>y=2.5", {}},
        {"\"x\" \"y\"\n\"a\" 1 0\n\"b\" 0 2.5\n", "2x2 a>x=1 b>y=2.5", {}},
        {"x\ty\na\t1\t0\nb\t0\t2.5\n", "2x2 a>x=1 b>y=2.5", {}},
        {"species,x,y\na,1,0\nb,0,2.5\n", "2x2 a>x=1 b>y=2.5", {}},
        {",x,y\na,1,\nb,,2.5\n", "2x2 a>x=1 b>y=2.5", {}},
        {"Survey,,\n,,\n,x,y,\na,1,0,\n,,,\nb,0,2.5,\n", "2x2 a>x=1 b>y=2.5", {}},
        {"x,y,\n1,0,a\n0,2.5,b\n", "2x2 a>x=1 b>y=2.5", {}},
        {",x,y,taxonomy\na,1,0,Apidae\nb,0,2.5,\n", "2x2 a>x=1 b>y=2.5", {}},
        {",x,,y\na,1,,0\nb,0,,2.5\n", "2x2 a>x=1 b>y=2.5", {}},
        {",Survey,,\n,,x,y\n,a,1,0\n,b,0,2.5\n", "2x2 a>x=1 b>y=2.5", {}},
        {",x,y\na,TRUE,FALSE\nb,False,True\n", "2x2 a>x=1 b>y=1", {}},
        {"site,NO,CO\na,1,0\nb,0,2.5\n", "2x2 a>NO=1 b>CO=2.5", {}},
        {",u,v\na,1,0\nb,0,2\n", "2x2 a>u=1 b>v=2", {}},
        {",0,1\n0,1,0\n1,0,2\n", "2x2 0>0=1 1>1=2", {}},
        {"site,2001,2002,2003\na,1,0,0\n", "1x3 a>2001=1", {}},
        {"#OTU ID\tx\ty\tz\n7\t1\t0\t0\n", "1x3 7>x=1", {}},
        {"p,q,r,s\n1,0,0,0\n0,0,0,2\n", "2x4 1>p=1 2>s=2", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void bare_tables_keep_empty_rows_and_columns(void **)
{
    static const read_case CASES[] = {
        {"1 0 0 0\n0 1 0 0\n0 0 0 0\n", "3x4 1>1=1 2>2=1", {}},
        {"1,0,,1\n0,1,,0\n", "2x4 1>1=1 1>4=1 2>2=1", {}},
        {"TRUE FALSE FALSE FALSE\nFALSE FALSE FALSE TRUE\n", "2x4 1>1=1 2>4=1", {}},
        {"1, 0, 0, 2\n0, 1, 0, 0\n", "2x4 1>1=1 1>4=2 2>2=1", {}},
        {"0 1\n1 0\n", "2x2 1>2=1 2>1=1", {.format = BICOMM_FORMAT_TABLE}},
        {"2\n3\n", "2x1 1>1=2 2>1=3", {.format = BICOMM_FORMAT_TABLE}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void two_readings_name_the_option(void **)
{
    static const read_case CASES[] = {
        {"a,1,0,0\nb,0,2,0\n", "!header option", {}},
        {"a,1,0,0\nb,0,2,0\n", "2x3 a>1=1 b>2=2", {.header = BICOMM_NO}},
        {"species,island,mainland\na,1,2\nb,3,4\n", "!format option", {}},
        {"site,C,N\na,1,2\nb,3,4\n", "!format option", {}},
        {"Art,A,B\na,1,2\nb,3,4\n", "!format option", {}},
        {"k,p,q,r\n1,1,0,0\n2,0,1,0\n3,0,0,1\n", "!row-labels option", {}},
        {"k,p,q,r\n7,1,0,0\n9,0,1,0\n", "2x3 7>p=1 9>q=1", {.row_labels = BICOMM_YES}},
        {"1 7 5 2\n1 8 3 2\n2 7 4 1\n3 9 1 1\n3 7 2 2\n", "!table or an edge list", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void errors_name_their_cause(void **)
{
    static const read_case CASES[] = {
        {",x,y\na,2,-1\nb,0,2\n", "!line 2, column 3: the weight \"-1\" is negative", {}},
        {",x,y\na,yes,no\nb,no,yes\n", "!line 2, column 2: the weight \"yes\"", {}},
        {",2001,,2002\na,1,,0\n", "!column 3: the column's name is empty: remove any empty", {}},
        {"x y\na 1 0\n", "!differ in number", {.row_labels = BICOMM_NO}},
        {",x,y\na,1,NA\n", "!line 2, column 3", {}},
        {",x,y\na,1,0\nb,1\n", "!line 3, column 3: expected 3 fields", {}},
        {",x,y\na,1,0\na,0,1\n", "!rows 1 and 2 are both named \"a\"", {}},
        {",x,x\na,1,0\n", "!columns 1 and 2 are both named \"x\"", {}},
        {",p,q\na,1,x\nb,0,x\n", "!line 2, column 3", {}},
        {",x,y\na,1,0\nb,0,2\nTotal,1,2\n", "!the row \"Total\" is the sum", {}},
        {",x,y,Sum\na,1,0,1\nb,0,2,2\n", "!the column \"Sum\" is the sum", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labeled_tables_are_read),
        cmocka_unit_test(bare_tables_keep_empty_rows_and_columns),
        cmocka_unit_test(two_readings_name_the_option),
        cmocka_unit_test(errors_name_their_cause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
